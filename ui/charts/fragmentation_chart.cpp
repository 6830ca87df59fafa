#include "core/analysis/fragmentation.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

Fragmentation fragmentationOf(const PauseTotals& pauses) {
    return {pauses.end, Bytes{pauses.peaks[Figure::FragmentedBytes]}, totalUsed(pauses.emptiest)};
}

/// A bar for each pause, of the share of occupied memory that it left in gaps.
class FragmentationChart : public TimeChart {
    static constexpr const char* label = "share of occupied memory in gaps";

    QString whyNoData(const Timeline& timeline) const override {
        return timeline.pauses().totals().peaks[Figure::FragmentedBytes] > 0
                   ? ""
                   : "No collection has left gaps among the objects.";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 6; }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{label, theme.pinCost, "Empty room that a collection left in pieces among the objects."}};
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const auto shareOf = [](const PauseTotals& pauses) { return fragmentationOf(pauses).share(); };
        const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
        scale = drawBackdrop(canvas, scale, scene, bars, Quantity::Share, shareOf);
        for (const Bar& bar : scene.shows(label) ? std::span{bars} : std::span<const Bar>{})
            canvas.fill(bar.between(scale.y(shareOf(bar.pauses)), scale.area.bottom()),
                        canvas.theme().pinCost);
        hintAtPause(canvas, scale, scene.timeline, [](const Pause& pause) {
            const Fragmentation left = fragmentationOf(PauseTotals::of(pause, 0));
            return textOf(left.wasted) + " in gaps, among " + textOf(left.used) + " of objects";
        });
    }
};

}  // namespace

std::unique_ptr<Chart> makeFragmentationChart() {
    return std::make_unique<FragmentationChart>();
}

}  // namespace gclab::ui
