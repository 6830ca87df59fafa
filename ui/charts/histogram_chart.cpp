#include "core/analysis/pause_distribution.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/curve_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

class HistogramChart : public CurveChart {
public:
    HistogramChart() : CurveChart{curvesOf} {}

private:
    std::vector<LogData> needsOfLog() const override { return {LogData::Pauses}; }

    QString whyNoData(const Timeline& timeline) const override { return whyNoPauses(timeline); }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {
            {"pauses", theme.tint(theme.accent, barStrength), "Each bar is a tenth of a power of ten wide."}};
    }

    QString caption(const Timeline& /*timeline*/) const override { return "length of pause"; }

    static Curves curvesOf(const Timeline& timeline, TimeRange range) {
        QPolygonF steps;
        for (const auto& bin : PauseDistribution{timeline.pauses(), range}.histogram()) {
            for (const ModelTime edge : {bin.from, bin.to})
                steps << QPointF(static_cast<double>(edge.count()), static_cast<double>(bin.count));
        }
        if (steps.isEmpty())
            return {};
        // Another run's outline starts and ends on the axis.
        steps.insert(0, 2, {steps.front().x(), 0});
        steps.insert(steps.size(), 2, {steps.back().x(), 0});
        return {steps};
    }

    void nameAxes(Plot& plot, const Canvas& /*canvas*/) const override {
        constexpr double margin = 1.3;
        plot.x = {Quantity::Time, plot.x.from / margin, plot.x.to * margin, true};
        plot.y.quantity = Quantity::Pauses;
    }

    void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves,
                 const Scene& /*scene*/) const override {
        drawBars(canvas, plot, curves.front(), canvas.theme().tint(canvas.theme().accent, barStrength));
    }

    QString describe(const Curves& curves, double x) const override {
        const QPointF end = pointAt(curves.front(), x);
        return countOf(static_cast<std::uint64_t>(end.y()), "pause") + " in the bar that ends at " +
               textOf(Quantity::Time, end.x());
    }

    /// Pale enough for other runs' lines to show over it.
    static constexpr double barStrength = 0.6;
};

}  // namespace

std::unique_ptr<Chart> makeHistogramChart() {
    return std::make_unique<HistogramChart>();
}

}  // namespace gclab::ui
