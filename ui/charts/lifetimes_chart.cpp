#include <algorithm>

#include "core/analysis/lifetime_bins.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/curve_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Always of the whole run, since an object outlives any range.
class LifetimesChart : public CurveChart {
public:
    LifetimesChart() : CurveChart{curvesOf} {}

private:
    QString whyNoData(const Timeline& timeline) const override {
        return lifetimeBins(timeline.latest().lifetimes).empty() ? "No object has been sampled yet." : "";
    }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {
            {"found dead", deadOf(theme),
             "The share of all bytes that a collection found dead at this age. They may have died sooner."},
            {"not found dead", theme.border, "The share that is of this age, and has not been found dead."},
            {"survival", theme.accent, "The chance that a byte passes this age.", Shape::Line}};
    }

    QString subtitle(const Scene& scene) const override { return scene.isWholeRun() ? "" : "whole run"; }

    QString caption(const Timeline& timeline) const override {
        return "age in bytes allocated, as collections saw it in a sample of " +
               countText(timeline.latest().lifetimes.sampled);
    }

    static Curves curvesOf(const Timeline& timeline, TimeRange /*range*/) {
        QPolygonF survival;
        QPolygonF dead;
        QPolygonF all;
        for (const LifetimeBin& bin : lifetimeBins(timeline.latest().lifetimes)) {
            const auto to = static_cast<double>(bin.to.count());
            const double from = std::max(static_cast<double>(bin.from.count()), to / 2);
            if (survival.isEmpty())
                survival << QPointF{from, 1};
            survival << QPointF{to, bin.survival};
            for (const double edge : {from, to}) {
                dead << QPointF{edge, bin.dead};
                all << QPointF{edge, bin.dead + bin.surviving};
            }
        }
        return survival.isEmpty() ? Curves{} : Curves{survival, dead, all};
    }

    void nameAxes(Plot& plot, const Canvas& /*canvas*/) const override {
        plot.x.quantity = Quantity::Size;
        plot.y = {Quantity::Share, plot.y.from, 1};
    }

    void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves,
                 const Scene& /*scene*/) const override {
        drawBars(canvas, plot, curves[2], canvas.theme().border);
        drawBars(canvas, plot, curves[1], deadOf(canvas.theme()));
        drawCurve(canvas, plot, curves[0], canvas.theme().accent);
    }

    QString describe(const Curves& curves, double x) const override {
        const QPointF end = pointAt(curves[0], x);
        return QString{"%1 of all bytes were found dead in this bar.\n%2 pass the age of %3."}.arg(
            percentText(pointAt(curves[1], x).y()), percentText(end.y()), textOf(Quantity::Size, end.x()));
    }

    static QColor deadOf(const Theme& theme) { return theme.tint(theme.accent, 0.6); }
};

}  // namespace

std::unique_ptr<Chart> makeLifetimesChart() {
    return std::make_unique<LifetimesChart>();
}

}  // namespace gclab::ui
