#include "ui/charts/chart_catalogue.h"
#include "ui/charts/figures_chart.h"

namespace gclab::ui {
namespace {

class PromotionChart : public FiguresChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::Spaces}; }

    QString whyNoData(const Timeline& timeline) const override {
        const Figures& peaks = timeline.pauses().totals().peaks;
        return peaks[Figure::PromotedBytes] + peaks[Figure::StrandedBytes] > 0
                   ? ""
                   : "No survivor has been promoted.";
    }

    std::vector<Series> allSeries(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{Figure::PromotedBytes, Quantity::Size, "promoted", theme.old()},
                {Figure::StrandedBytes, Quantity::Size, "stranded, for lack of room", theme.worse}};
    }
};

}  // namespace

std::unique_ptr<Chart> makePromotionChart() {
    return std::make_unique<PromotionChart>();
}

}  // namespace gclab::ui
