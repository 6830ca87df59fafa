#include "core/files/saved/recording.h"

#include <map>
#include <span>
#include <utility>

#include "core/files/saved/checks.h"
#include "core/files/saved/damage.h"

namespace gclab::saved {
namespace {

Breakdowns flattened(const BreakdownRecord& record) {
    Breakdowns flat;
    for (const auto& [pause, breakdown] : record.entries()) {
        Breakdowns::Head& head = flat.heads.emplace_back(pause, breakdown->parallel);
        for (std::size_t index = 0; index < referencePhaseCount; ++index) {
            const ReferenceBreakdown::Phase& phase = breakdown->phases[index];
            head.balancing[index] = phase.balancing;
            head.passes[index] = static_cast<std::uint32_t>(phase.passes.size());
            for (const ReferenceBreakdown::Pass& pass : phase.passes) {
                flat.passes.push_back(
                    {pass.strength, pass.step, static_cast<std::uint32_t>(pass.workers.size())});
                flat.shares.insert(flat.shares.end(), pass.workers.begin(), pass.workers.end());
            }
        }
    }
    return flat;
}

template <class T>
std::span<const T> takeFirst(std::span<const T>& rest, std::size_t count) {
    require(count <= rest.size(), "a part of its reference processing is missing");
    return std::exchange(rest, rest.subspan(count)).first(count);
}

}  // namespace

Recording recordingOf(const Timeline& timeline) {
    const PauseRecord& pauses = timeline.pauses();
    Recording recording{
        .description = std::make_shared<RunDescription>(timeline.description()),
        .folded = {pauses.folded().begin(), pauses.folded().end()},
        .breakdowns = flattened(timeline.breakdowns()),
        .concurrentWork = {timeline.concurrentWork().begin(), timeline.concurrentWork().end()},
        .stalls = {timeline.stalls().spans().begin(), timeline.stalls().spans().end()},
        .samples = {timeline.samples().begin(), timeline.samples().end()},
        .snapshots = {timeline.snapshots().begin(), timeline.snapshots().end()},
        .latest = std::make_shared<Snapshot>(timeline.latest()),
        .output = std::string{timeline.output().text()},
        .outputDropped = Bytes{timeline.output().written() - timeline.output().text().size()},
        .ending = timeline.ending(),
        .elapsed = timeline.elapsed(),
        .collectorHostTime = timeline.collectorHostTime()};
    if (!pauses.folded().empty()) {
        for (const auto& [duration, count] : pauses.durationCounts())
            recording.durations.push_back({duration, count});
    }
    return recording;
}

Restorer::Restorer(Recording recording) : recording_{std::move(recording)} {
    check(recording_);
    pauses_ = PauseRecord::after(recording_.folded);
}

void Restorer::add(const Pause& pause) {
    check(pause, *recording_.description);
    require(pause.start >= pauses_.totals().end && pause.end() <= recording_.elapsed,
            "its pauses are out of order");
    pauses_.add(pause);
}

std::shared_ptr<const Timeline> Restorer::finish() && {
    if (!recording_.folded.empty())
        restoreDurations();
    BreakdownRecord breakdowns = restoreBreakdowns();
    auto timeline = std::make_shared<Timeline>(
        Timeline::Digest{.pauses = std::move(pauses_),
                         .breakdowns = std::move(breakdowns),
                         .concurrentWork = ConcurrentRecord{std::move(recording_.concurrentWork)},
                         .stalls = StallRecord{std::move(recording_.stalls)},
                         .output = OutputTail::after(recording_.outputDropped.count()),
                         .elapsed = recording_.elapsed,
                         .collectorHostTime = recording_.collectorHostTime});
    timeline->on(RunStarted{recording_.description});
    timeline->on(OutputWritten{std::move(recording_.output)});
    for (const HeapSampled& sample : recording_.samples)
        timeline->on(sample);
    for (const auto& snapshot : recording_.snapshots)
        timeline->on(SnapshotTaken{snapshot});
    timeline->on(ProgressSeen{recording_.latest});
    if (recording_.ending)
        timeline->on(*recording_.ending);
    return timeline;
}

void Restorer::restoreDurations() {
    require(pauses_.count() > pauses_.firstKept(), "its latest pauses are missing");
    std::map<ModelTime, std::uint64_t> counts;
    std::uint64_t uncounted = pauses_.count();
    for (const auto& [duration, count] : recording_.durations) {
        require(count > 0 && count <= uncounted, "it has more durations than pauses");
        // They are rounded, so one may be a little more than the longest.
        require(duration / 2 <= pauses_.totals().longest, "it has a duration that no pause has");
        uncounted -= count;
        counts[duration] += count;
    }
    require(uncounted == 0, "it has fewer durations than pauses");
    pauses_.restoreDurationCounts(std::move(counts));
}

BreakdownRecord Restorer::restoreBreakdowns() const {
    BreakdownRecord record;
    std::span passes{recording_.breakdowns.passes};
    std::span shares{recording_.breakdowns.shares};
    for (const Breakdowns::Head& head : recording_.breakdowns.heads) {
        require(head.pause < pauses_.count() && record.latestPause() < head.pause,
                "its reference processing belongs to no pause");
        auto breakdown = std::make_shared<ReferenceBreakdown>(ReferenceBreakdown{.parallel = head.parallel});
        for (std::size_t index = 0; index < referencePhaseCount; ++index) {
            ReferenceBreakdown::Phase& phase = breakdown->phases[index];
            phase.balancing = head.balancing[index];
            for (const Breakdowns::Pass& pass : takeFirst(passes, head.passes[index])) {
                const std::span workers = takeFirst(shares, pass.workers);
                phase.passes.push_back({pass.strength, pass.step, {workers.begin(), workers.end()}});
            }
        }
        check(*breakdown, recording_);
        record.add(head.pause, std::move(breakdown));
    }
    return record;
}

}  // namespace gclab::saved
