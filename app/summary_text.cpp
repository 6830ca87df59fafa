#include "app/summary_text.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "core/analysis/allocated.h"
#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/events/calibration.h"
#include "core/settings/plural.h"

namespace gclab::app {

std::string summaryRow(std::string_view label, std::string_view value) {
    return fmt::format("  {:<12} {}\n", label, value);
}

std::string summaryText(const Timeline& timeline, bool verified) {
    const RunEnded& ending = timeline.ending().value();
    const Headline headline = headlineOf(timeline);
    const PauseTotals& pauses = headline.pauses;
    const Allocated allocated = totalAllocated(timeline.latest());

    std::string text = ending.message.empty() ? "" : ending.message + "\n\n";
    const auto addRow = [&](std::string_view label, const std::string& value) {
        text += summaryRow(label, value);
    };
    text += fmt::format("{} under {}: {}\n", timeline.description().title, timeline.description().collector,
                        nameOf(ending.outcome));
    addRow("run time", fmt::format("{} of model time, {:.1f}% of it in the program",
                                   formatTime(timeline.elapsed()), 100 * headline.throughput()));
    addRow("allocated", formatBytes(allocated.bytes) + " in " + counted(allocated.objects, "object"));
    addRow("collections", fmt::format("{} young, {} full", formatCount(pauses.byReach[Reach::Young]),
                                      formatCount(pauses.byReach[Reach::Full])));
    if (headline.p99) {
        const std::optional<ModelTime> shown = shownP99(headline.p99, pauses.count);
        const std::string p99 = shown ? ", p99 " + formatTime(*shown) : "";
        addRow("pauses", fmt::format("{} in all{}, longest {}", formatTime(pauses.total), p99,
                                     formatTime(pauses.longest)));
        addRow("pins", fmt::format("{} pinned, {} cemented, summed over collections",
                                   formatCount(pauses.figures[Figure::Pinned]),
                                   formatCount(pauses.figures[Figure::Cemented])));
    }
    const std::vector<Assignment>& settings = timeline.description().settings;
    if (const auto file = std::ranges::find(settings, calibrationKey, &Assignment::key);
        file != settings.end())
        addRow("costs", "from " + file->value);
    if (verified && ending.outcome != Outcome::HeapCorrupt)
        addRow("verifier", "found no fault");
    addRow("host time", fmt::format("{}, {} of it collecting", formatTime(ending.hostTime),
                                    formatTime(timeline.collectorHostTime())));
    return text;
}

}  // namespace gclab::app
