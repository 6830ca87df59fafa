#include "core/analysis/headline.h"

#include <algorithm>

namespace gclab {
namespace {

/// Counts from 1, among `count` durations in rising order.
std::uint64_t rankOfP99(std::uint64_t count) {
    return count - count / 100;
}

std::optional<ModelTime> p99OfAll(const PauseRecord& record) {
    std::uint64_t seen = 0;
    for (const auto& [duration, count] : record.durationCounts()) {
        seen += count;
        if (seen >= rankOfP99(record.count()))
            return std::min(duration, record.totals().longest);
    }
    return std::nullopt;
}

std::optional<ModelTime> p99OfFirst(const PauseRecord& record, std::uint64_t count) {
    constexpr std::uint64_t mostWithinAFrame = 20'000;
    if (count == record.count())
        return p99OfAll(record);
    if (count == 0 || count > mostWithinAFrame || record.firstKept() > 0)
        return std::nullopt;
    std::vector<ModelTime> durations(count);
    for (std::uint64_t index = 0; index < count; ++index)
        durations[index] = record.at(index).duration;
    const auto p99 = durations.begin() + static_cast<std::ptrdiff_t>(rankOfP99(count) - 1);
    std::ranges::nth_element(durations, p99);
    return *p99;
}

bool finished(const Timeline& timeline) {
    return timeline.ending() && timeline.ending()->outcome == Outcome::Finished;
}

}  // namespace

double Headline::throughput() const {
    const ModelTime elapsed = programTime + pauses.total;
    return elapsed == ModelTime{} ? 1 : toMilliseconds(programTime) / toMilliseconds(elapsed);
}

ModelTime programTimeOf(const Timeline& timeline) {
    return timeline.elapsed() - timeline.pauses().totals().total;
}

Headline headlineOf(const Timeline& timeline) {
    return {programTimeOf(timeline), timeline.pauses().totals(), p99OfAll(timeline.pauses())};
}

Headline headlineAt(const Timeline& timeline, ModelTime programTime) {
    if (programTime >= programTimeOf(timeline))
        return headlineOf(timeline);
    PauseTotals before;
    timeline.pauses().walk({}, [&](const PauseTotals& group, bool divisible) {
        if (group.end - group.total - before.total > programTime)
            return divisible ? PauseRecord::Step::Divide : PauseRecord::Step::Stop;
        before.add(group);
        return PauseRecord::Step::Next;
    });
    return {programTime, before, p99OfFirst(timeline.pauses(), before.count)};
}

bool outruns(const Timeline& current, const Timeline& previous) {
    return !finished(previous) && programTimeOf(current) > programTimeOf(previous);
}

Comparison compare(const Timeline& current, const Timeline& previous) {
    if (outruns(current, previous))
        return {headlineAt(current, programTimeOf(previous)), headlineOf(previous), true};
    // The end is the same point in both, though a parameter may have changed how long it took to get there.
    if (finished(current) && finished(previous))
        return {headlineOf(current), headlineOf(previous)};
    return {headlineOf(current), headlineAt(previous, programTimeOf(current))};
}

std::vector<Assignment> differingSettings(const RunDescription& current, const RunDescription& previous) {
    std::vector<Assignment> differing;
    for (const Assignment& setting : previous.settings) {
        const auto now = std::ranges::find(current.settings, setting.key, &Assignment::key);
        if (now != current.settings.end() && now->value != setting.value)
            differing.push_back(setting);
    }
    return differing;
}

}  // namespace gclab
