#pragma once

#include <QPolygonF>
#include <chrono>
#include <future>
#include <map>
#include <memory>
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
    bool prepare(const Scene& scene) final;

protected:
    /// Points of values, by rising x. The first curve is the one that stands for a run among others.
    using Curves = std::vector<QPolygonF>;
    /// Empty if there is nothing in the range. Any thread may call it.
    using Arithmetic = Curves (*)(const Timeline&, TimeRange);

    explicit CurveChart(Arithmetic curvesOf) : curvesOf_{curvesOf} {}

    /// A bar for each step, which is two points of one height.
    static void drawBars(Canvas& canvas, const Plot& plot, const QPolygonF& steps, const QColor& colour);
    static void drawCurve(Canvas& canvas, const Plot& plot, const QPolygonF& curve, const QColor& colour,
                          double weight = 2);
    /// The first point at or beyond `x`, or else the last.
    static QPointF pointAt(const QPolygonF& curve, double x);

private:
    using Clock = std::chrono::steady_clock;

    /// Curves, and what they are of.
    struct Answer {
        ModelTime elapsed{};
        TimeRange range;
        Curves curves;
        /// While the run only grows, slow arithmetic is not started again before this.
        Clock::time_point restsUntil;
    };

    struct Remembered {
        const RunDescription* run = nullptr;
        std::optional<Answer> answer;
        /// Under way on another thread, which drops it if nobody holds it any more.
        std::shared_ptr<std::packaged_task<Answer()>> job;
        std::future<Answer> awaited;
    };

    /// Whether the arithmetic would hold up the window. If so, a chart on screen has another thread do it.
    virtual bool isSlow(const Timeline& /*timeline*/, TimeRange /*range*/) const { return false; }
    /// Adds the quantities to a plot whose axes span the data, and changes whatever else it likes.
    virtual void nameAxes(Plot& plot, const Canvas& canvas) const = 0;
    /// Stands under the x axis.
    virtual QString caption(const Timeline& timeline) const = 0;
    virtual void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves,
                         const Scene& scene) const = 0;
    virtual QString describe(const Curves& curves, double x) const = 0;

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) final;
    const Curves& recall(const Timeline& timeline, TimeRange range, bool mayLag, bool& stale);
    void startJob(Remembered& known, const Timeline& timeline, TimeRange range);

    Arithmetic curvesOf_;
    Axes axes_;
    std::map<const Timeline*, Remembered> remembered_;
};

}  // namespace gclab::ui
