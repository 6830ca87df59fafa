#include <algorithm>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Two plots, because a few dozen pinned objects can have a million slots pointing at them.
class PinsChart : public TimeChart {
    QString whyEmpty(const Timeline& timeline) const override {
        const PauseTotals& totals = timeline.pauses().totals();
        if (totals.count > 0 && totals.peaks[Figure::Pinned] + totals.peaks[Figure::RememberedSlots] == 0)
            return "No collection has had to leave an object in place.";
        return whyNoPauses(timeline);
    }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{"pinned", theme.pinned, explanationOf(Figure::Pinned)},
                {"cemented", theme.cemented, explanationOf(Figure::Cemented)},
                {"remembered slots", theme.remembered, explanationOf(Figure::RememberedSlots)}};
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
        Scale objects = scale;
        Scale slotScale = scale;
        const int height = (static_cast<int>(scale.area.height()) - canvas.em(1.1)) / 2;
        objects.area.setHeight(height);
        slotScale.area.setTop(scale.area.bottom() - height);
        objects.top = std::max(peakOf(bars, Figure::Pinned), peakOf(bars, Figure::Cemented));
        slotScale.top = peakOf(bars, Figure::RememberedSlots);
        objects = axes.draw(canvas, objects, Quantity::Objects, false);
        slotScale = axes.draw(canvas, slotScale, Quantity::Slots, scene.labelsTime);

        drawFigure(canvas, objects, bars, Figure::Pinned, canvas.theme().pinned);
        drawFigure(canvas, objects, bars, Figure::Cemented, canvas.theme().cemented);
        drawFigure(canvas, slotScale, bars, Figure::RememberedSlots, canvas.theme().remembered);
        if (const auto index = pauseUnderPointer(canvas, scale, scene.timeline))
            canvas.hint(scale.area.toRect(), [&] { return describe(scene.timeline, *index); });
    }

    static double peakOf(const std::vector<Bar>& bars, Figure figure) {
        std::uint64_t peak = 0;
        for (const Bar& bar : bars)
            peak = std::max(peak, bar.pauses.peaks[figure]);
        return static_cast<double>(peak);
    }

    static void drawFigure(Canvas& canvas, const Scale& scale, const std::vector<Bar>& bars, Figure figure,
                           const QColor& colour) {
        const double bottom = scale.area.bottom();
        for (const Bar& bar : bars) {
            if (const auto value = static_cast<double>(bar.pauses.peaks[figure]); value > 0)
                canvas.fill(bar.between(std::min(scale.y(value), bottom - 1), bottom), colour);
        }
    }

    static QString describe(const Timeline& timeline, std::uint64_t index) {
        const Figures figures = timeline.pauses().at(index).figures;
        return QString{"Collection %1\n%2 pinned, %3 cemented\n%4"}.arg(
            countText(index + 1), countText(figures[Figure::Pinned]), countText(figures[Figure::Cemented]),
            countOf(figures[Figure::RememberedSlots], "remembered slot"));
    }
};

}  // namespace

std::unique_ptr<Chart> makePinsChart() {
    return std::make_unique<PinsChart>();
}

}  // namespace gclab::ui
