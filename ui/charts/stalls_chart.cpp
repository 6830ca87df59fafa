#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// In the order of StallKind.
std::vector<LegendEntry> stallLooks(const Theme& theme) {
    return {
        {textOf(stallNames[0]), theme.series[0],
         "A thread had no memory to allocate until a cycle freed some."},
        {textOf(stallNames[1]), theme.series[3], "A thread had no memory to move an object to."},
        {textOf(stallNames[2]), theme.series[4], "The collector slowed a thread's allocation, to keep up."}};
}

/// The stalls that end in each column of `width` pixels, by the column's left edge.
std::map<double, StallSpan> stallColumns(const Timeline& run, const Scale& scale, double width) {
    std::map<double, StallSpan> columns;
    const auto spans = run.stalls().spans();
    for (auto span = std::ranges::lower_bound(spans, scale.range.from, {}, &StallSpan::end);
         span != spans.end() && span->end <= scale.range.to; ++span)
        columns[std::min(std::floor(scale.x(span->end) / width) * width, scale.area.right() - width)].add(
            *span);
    return columns;
}

/// A bar where each stall ended. Where several share a bar, it shows the longest.
class StallsChart : public TimeChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::Stalls}; }

    QString whyNoData(const Timeline& timeline) const override {
        if (!timeline.stalls().spans().empty())
            return {};
        return timeline.description().log ? "No thread had to wait for the collector."
                                          : "Stalls are in the logs of ZGC and Shenandoah.";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 6; }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        std::vector<LegendEntry> entries = stallLooks(theme);
        for (std::size_t kind = 0; kind < entries.size(); ++kind)
            entries[kind].unused = std::ranges::count(timeline.stalls().spans(), static_cast<StallKind>(kind),
                                                      &StallSpan::kind) == 0;
        return entries;
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const double width = canvas.em(0.25);
        const std::vector<Overlay> others = overlaysOf(scene, canvas.theme());
        std::vector runs{stallColumns(scene.timeline, scale, width)};
        for (const Overlay& other : others)
            runs.push_back(stallColumns(*other.timeline, scale.of(*other.timeline), 3 * width));
        const auto heightOf = [](const StallSpan& stalls) {
            return static_cast<double>(stalls.longest.count());
        };
        double least = std::numeric_limits<double>::max();
        double greatest = 0;
        for (const auto& run : runs) {
            for (const auto& [left, stalls] : run) {
                least = std::min(least, std::max(heightOf(stalls), 1.0));
                greatest = std::max(greatest, heightOf(stalls));
            }
        }
        scale = drawAxes(canvas, scale, scene, Quantity::Time, least, greatest);

        const std::vector<LegendEntry> looks = stallLooks(canvas.theme());
        for (const auto& [left, column] : runs.front()) {
            const LegendEntry& look = looks[static_cast<std::size_t>(column.kind)];
            const double top = std::min(scale.y(heightOf(column)), scale.area.bottom() - 2);
            if (scene.shows(look.label))
                canvas.fill({left, top, width, scale.area.bottom() - top}, look.colour);
            canvas.hint(QRectF{left - 1, scale.area.top(), width + 2, scale.area.height()}.toRect(),
                        [&stalls = column] { return describe(stalls); });
        }
        for (std::size_t run = 0; run < others.size(); ++run) {
            for (const auto& [left, stalls] : runs[run + 1])
                canvas.marker({left + 1.5 * width, scale.y(heightOf(stalls))}, canvas.em(0.45),
                              others[run].look.shape, others[run].look.colour);
        }
    }

    static QString describe(const StallSpan& stalls) {
        return QString{"%1, ending at %2\nThe longest took %3, and all together %4"}.arg(
            countOf(stalls.count, "stall"), momentText(stalls.end), textOf(stalls.longest),
            textOf(stalls.total));
    }
};

}  // namespace

std::unique_ptr<Chart> makeStallsChart() {
    return std::make_unique<StallsChart>();
}

}  // namespace gclab::ui
