#include <QtMath>
#include <algorithm>
#include <cmath>

#include "core/analysis/pause_distribution.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/curve_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The x axis is one over the share of pauses that are longer, so p90, p99 and p99.9 are evenly spaced.
class PercentilesChart : public CurveChart {
public:
    PercentilesChart() : CurveChart{curvesOf} {}

private:
    std::vector<LogData> needsOfLog() const override { return {LogData::Pauses}; }

    QString whyNoData(const Timeline& timeline) const override { return whyNoPauses(timeline); }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{"length of pause", theme.accent, "The length that this share of the pauses does not exceed.",
                 Shape::Line}};
    }

    QString caption(const Timeline& /*timeline*/) const override { return "percentile of pauses"; }

    static Curves curvesOf(const Timeline& timeline, TimeRange range) {
        const PauseDistribution pauses{timeline.pauses(), range};
        // The longest pause would reach out to infinity, so it stops half a pause short.
        const double leastTail = 0.5 / static_cast<double>(std::max<std::uint64_t>(pauses.count(), 1));
        QPolygonF steps;
        double from = 1;
        for (const auto& step : pauses.percentileCurve()) {
            const double to = 1 / std::max(1 - step.share, leastTail);
            const auto length = static_cast<double>(step.duration.count());
            steps << QPointF{from, length} << QPointF{to, length};
            from = to;
        }
        return steps.isEmpty() ? Curves{} : Curves{steps};
    }

    void nameAxes(Plot& plot, const Canvas& canvas) const override {
        plot.y.quantity = Quantity::Time;
        plot.x.to = std::max(plot.x.to, 10.0);
        const double powers = std::log10(plot.x.to);
        const double emsEach = plot.area.width() / powers / canvas.em(1);
        plot.x.ticks = {{1, "p0"}};
        if (emsEach > 8)
            plot.x.ticks.push_back({2, nameAt(2)});
        const auto stride = static_cast<int>(std::ceil((2.2 + 0.5 * powers) / emsEach));
        for (int power = stride; power <= powers; power += stride)
            plot.x.ticks.push_back({std::pow(10, power), nameAt(std::pow(10, power))});
    }

    void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves,
                 const Scene& /*scene*/) const override {
        drawCurve(canvas, plot, curves.front(), canvas.theme().accent);
    }

    QString describe(const Curves& curves, double x) const override {
        return nameAt(x) + ": " + textOf(Quantity::Time, pointAt(curves.front(), x).y());
    }

    /// "p99.9" at 1000.
    static QString nameAt(double x) {
        return 'p' + QString::number(100 - 100 / x, 'f', std::max(0, qCeil(std::log10(x) - 2.001)));
    }
};

}  // namespace

std::unique_ptr<Chart> makePercentilesChart() {
    return std::make_unique<PercentilesChart>();
}

}  // namespace gclab::ui
