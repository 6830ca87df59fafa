#include "ui/charts/chart_catalogue.h"
#include "ui/charts/figures_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Several plots, because a few dozen pinned objects can have a million slots pointing at them.
class PinsChart : public FiguresChart {
    QString whyNoData(const Timeline& timeline) const override {
        const Figures& peaks = timeline.pauses().totals().peaks;
        return peaks[Figure::Pinned] + peaks[Figure::PinCostBytes] > 0
                   ? ""
                   : "No collection has met a pinned object.";
    }

    std::vector<Series> allSeries(const Timeline& timeline, const Theme& theme) const override {
        std::vector<Series> series{{Figure::Pinned, Quantity::Objects, "pinned", theme.pinned},
                                   {Figure::Cemented, Quantity::Objects, "cemented", theme.cemented},
                                   {Figure::PinCostBytes, Quantity::Size,
                                    textOf(timeline.description().terms.pinCost.name), theme.pinCost}};
        // Where survivors stay young anyway, slots are remembered with or without pins.
        if (timeline.pauses().totals().peaks[Figure::TenuringThreshold] == 0)
            series.push_back(
                {Figure::RememberedSlots, Quantity::Slots, "remembered slots", theme.remembered});
        return series;
    }
};

}  // namespace

std::unique_ptr<Chart> makePinsChart() {
    return std::make_unique<PinsChart>();
}

}  // namespace gclab::ui
