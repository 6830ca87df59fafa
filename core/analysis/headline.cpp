#include "core/analysis/headline.h"

#include <algorithm>
#include <string>

#include "core/analysis/pause_distribution.h"
#include "core/events/calibration.h"

namespace gclab {
namespace {

/// Of the run's first pauses. Folded ones can be counted only all together.
std::optional<ModelTime> p99Of(const PauseRecord& record, const PauseTotals& first) {
    if (first.count == 0 || (first.count < record.count() && record.firstKept() > 0))
        return std::nullopt;
    return PauseDistribution{record, {.to = std::max(first.end, ModelTime{1})}}.percentile(0.99);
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
    const PauseRecord& record = timeline.pauses();
    return {programTimeOf(timeline), record.totals(), p99Of(record, record.totals())};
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
    return {programTime, before, p99Of(timeline.pauses(), before)};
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

std::vector<Assignment> comparedSettings(const RunDescription& run) {
    std::vector<Assignment> settings = run.settings;
    if (!run.log && !run.prediction && std::ranges::count(settings, calibrationKey, &Assignment::key) == 0)
        settings.push_back({std::string{calibrationKey}, "none"});
    return settings;
}

namespace {

/// A log tells the size that the JVM chose, where a prediction from it leaves the choice open.
bool leavesOpen(const RunDescription& run, const Assignment& setting, const RunDescription& other) {
    return run.prediction && setting.value == "none" && other.log && !other.prediction;
}

}  // namespace

std::vector<Assignment> differingSettings(const RunDescription& current, const RunDescription& previous) {
    std::vector<Assignment> differing;
    const std::vector<Assignment> currentSettings = comparedSettings(current);
    for (const Assignment& setting : comparedSettings(previous)) {
        const auto now = std::ranges::find(currentSettings, setting.key, &Assignment::key);
        if (now != currentSettings.end() && now->value != setting.value &&
            !leavesOpen(current, *now, previous) && !leavesOpen(previous, setting, current))
            differing.push_back(setting);
    }
    return differing;
}

}  // namespace gclab
