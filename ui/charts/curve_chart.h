#pragma once

#include <QPolygonF>
#include <chrono>
#include <map>
#include <optional>
#include <vector>

#include "ui/charts/axes.h"
#include "ui/charts/chart.h"

namespace gclab::ui {

/// A chart with a log x axis of its own, which sums up the range on screen. Other runs are lines over it.
class CurveChart : public Chart {
public:
    double heightWanted(const Timeline& /*timeline*/) const override { return 12; }
    bool comparesRuns() const final { return true; }

protected:
    /// Points of values, by rising x. The first curve is the one that stands for a run among others.
    using Curves = std::vector<QPolygonF>;

    /// A bar for each step, which is two points of one height.
    static void drawBars(Canvas& canvas, const Plot& plot, const QPolygonF& steps, const QColor& colour);
    static void drawCurve(Canvas& canvas, const Plot& plot, const QPolygonF& curve, const QColor& colour,
                          double weight = 2);
    /// The first point at or beyond `x`, or else the last.
    static QPointF pointAt(const QPolygonF& curve, double x);

private:
    using Clock = std::chrono::steady_clock;

    struct Remembered {
        const RunDescription* run = nullptr;
        ModelTime elapsed{};
        TimeRange range;
        Curves curves;
        /// On screen, slow arithmetic is not done again before this, nor while the range is on the move.
        std::optional<Clock::time_point> restsUntil;
        TimeRange lastAsked;
    };

    /// Empty if there is nothing in the range. It may be slow.
    virtual Curves curvesOf(const Timeline& timeline, TimeRange range) const = 0;
    /// Adds the quantities to a plot whose axes span the data, and changes whatever else it likes.
    virtual void nameAxes(Plot& plot, const Canvas& canvas) const = 0;
    /// Stands under the x axis.
    virtual QString caption(const Timeline& timeline) const = 0;
    virtual void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves,
                         const Scene& scene) const = 0;
    virtual QString describe(const Curves& curves, double x) const = 0;

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) final;
    const Curves& recall(const Timeline& timeline, TimeRange range, bool mayLag, bool& stale);

    Axes axes_;
    std::map<const Timeline*, Remembered> remembered_;
};

}  // namespace gclab::ui
