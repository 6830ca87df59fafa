#include "core/tuning/point.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/analysis/headline.h"
#include "core/analysis/range_figures.h"
#include "core/tuning/parameters.h"
#include "core/tuning/prediction/figure_rows.h"

namespace gclab {
namespace {

bool oldSpaceIsGrowing(const Timeline& timeline) {
    const auto pausesFrom = [&](ModelTime start) {
        return pausesIn(timeline.pauses(), {start, timeline.elapsed() + ModelTime{1}});
    };
    const PauseTotals late = pausesFrom(timeline.elapsed() / 2);
    const Bytes least = totalUsed(late.emptiest);
    const bool collected = late.byReach[Reach::Full] + late.byReach[Reach::Marking] > 0;
    // Large objects are born old, so they show only in what the pauses leave behind.
    const bool floorRose = totalUsed(pausesFrom(timeline.elapsed() / 4 * 3).emptiest) > least + least / 20;
    return !collected && (floorRose || Bytes{late.figures[Figure::PromotedBytes]} > least / 100);
}

Bytes peakUsedIn(const Timeline& timeline) {
    return std::max(totalUsed(timeline.pauses().totals().fullest), totalUsed(timeline.latest().usage));
}

Bytes heapSettingOf(const RunDescription& run) {
    const auto setting = std::ranges::find(run.settings, heapKey, &Assignment::key);
    return setting == run.settings.end()
               ? 0_B
               : Bytes{static_cast<std::uint64_t>(anyAmountOf(Unit::Size, heapKey).parse(setting->value))};
}

}  // namespace

PointFigures Point::figuresAt(const Outlook& end) const {
    PointFigures moved = figures;
    moved.elapsed = end.elapsed;
    moved.throughput = end.throughput;
    moved.fullCollections = end.fullCollections;
    moved.pauseTotal = end.pauseTotal;
    moved.p99 = end.p99;
    moved.longest = end.longest;
    return moved;
}

PointFigures Point::judgedFigures() const {
    return prediction ? figuresAt(prediction->cautious) : figures;
}

std::string_view Point::outcomeName() const {
    return outcome ? nameOf(*outcome) : "invalid";
}

std::string Point::valueOf(std::string_view key) const {
    const auto setting = std::ranges::find(settings, key, &Assignment::key);
    return setting == settings.end() ? "" : setting->value;
}

Point pointOf(Variation settings, const Timeline& timeline) {
    const RunEnded& ending = timeline.ending().value();
    const Headline headline = headlineOf(timeline);
    const auto& prediction = timeline.description().prediction;
    // No search may settle on a heap that only the hopeful end of a prediction fits in.
    const bool doubtful = ending.outcome == Outcome::Finished && prediction && mayRunOutOfMemory(*prediction);
    return {.settings = std::move(settings),
            .outcome = doubtful ? Outcome::OutOfMemory : ending.outcome,
            .message = doubtful ? "The heap may not hold the live data."
                                : ending.message.substr(0, ending.message.find('\n')),
            .figures = {.elapsed = timeline.elapsed(),
                        .throughput = headline.throughput(),
                        .pauses = headline.pauses.count,
                        .fullCollections = headline.pauses.byReach[Reach::Full],
                        .pauseTotal = headline.pauses.total,
                        .p99 = headline.p99.value_or(ModelTime{}),
                        .longest = headline.pauses.longest,
                        .heap = heapSettingOf(timeline.description()),
                        .peakUsed = peakUsedIn(timeline),
                        .promoted = Bytes{headline.pauses.figures[Figure::PromotedBytes]},
                        .oldSpaceGrowing = oldSpaceIsGrowing(timeline)},
            .prediction = prediction};
}

RunRequest requestFor(const RunRequest& base, const Variation& variation) {
    RunRequest request = base;
    if (std::ranges::find(variation, collectorKey, &Assignment::key) != variation.end()) {
        const CollectorInfo& chosen = collectorFor({.settings = variation});
        std::erase_if(request.settings,
                      [&](const Assignment& one) { return belongsToOthers(one.key, chosen); });
    }
    request.settings.insert(request.settings.end(), variation.begin(), variation.end());
    return request;
}

std::string describe(const Variation& variation) {
    std::string text;
    for (const Assignment& setting : variation)
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", setting.key, setting.value);
    return text;
}

}  // namespace gclab
