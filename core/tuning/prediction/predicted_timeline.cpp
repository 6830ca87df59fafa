#include "core/tuning/prediction/predicted_timeline.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/events/duration_table.h"

namespace gclab::prediction {
namespace {

double runningTime(const Observations& seen, double at) {
    return seen.hasClock ? seen.programTime.at(at) * static_cast<double>(seen.repeats) : 0;
}

HeapUsage usageOf(const Occupancy& occupancy) {
    HeapUsage usage;
    std::ranges::transform(occupancy, usage.begin(), [](double size) {
        return SpaceUsage{toBytes(size), toBytes(size)};
    });
    return usage;
}

/// Puts a play's pauses on the clock, one after the other.
class Chronicler {
public:
    Chronicler(const Play& play, const Observations& seen) : play_{play}, seen_{seen} {}

    Timeline write(std::shared_ptr<const RunDescription> description) && {
        std::span<const PlayedPause> pauses = play_.pauses;
        Timeline timeline = seen_.repeats > 1 ? foldMostOf(pauses) : Timeline{};
        timeline.on(RunStarted{std::move(description)});
        timeline.on(HeapSampled{.usage = usageOf({0, 0, seen_.resident})});
        for (const HeapSampled& sample : foldedSamples_)
            timeline.on(sample);
        for (const PlayedPause& played : pauses) {
            const double from = at_;
            for (std::uint64_t turn = 1; turn <= seen_.repeats; ++turn) {
                at_ = std::lerp(from, played.at,
                                static_cast<double>(turn) / static_cast<double>(seen_.repeats));
                timeline.on(PauseEnded{.pause = pauseOf(played)});
                paused_ += toTime(played.duration);
            }
        }
        at_ = play_.end;
        timeline.on(sampleOf(play_.last));
        timeline.on(ending());
        return timeline;
    }

private:
    ModelTime now() const { return std::min(toTime(runningTime(seen_, at_)), mostRunning_) + paused_; }
    Bytes allocated() const { return toBytes(at_ * static_cast<double>(seen_.repeats)); }
    HeapSampled sampleOf(const Occupancy& occupancy) const {
        return {now(), usageOf(occupancy), allocated()};
    }

    Pause pauseOf(const PlayedPause& played) const {
        Pause pause{.start = now(),
                    .duration = toTime(played.duration),
                    .reach = played.reach,
                    .kind = played.kind,
                    .cause = played.cause,
                    .phases = {toTime(played.duration)},
                    .before = usageOf(played.before),
                    .after = usageOf(played.after)};
        const Bytes before = totalUsed(pause.before);
        pause.figures[Figure::FreedBytes] = (before - std::min(before, totalUsed(pause.after))).count();
        pause.figures[Figure::PromotedBytes] = toBytes(played.promoted).count();
        pause.figures[Figure::AllocatedBytes] = allocated().count();
        pause.figures[Figure::CapacityBytes] = play_.capacity.count();
        pause.figures[Figure::RegionBytes] = play_.regionSize.count();
        return pause;
    }

    /// Takes whole buckets off the front of `pauses`.
    Timeline foldMostOf(std::span<const PlayedPause>& pauses) {
        const std::size_t size =
            PauseRecord::blockSize * (pauses.size() / PauseRecord::blockSize / PauseRecord::bucketBudget + 1);
        std::vector<PauseTotals> buckets;
        for (; pauses.size() > size; pauses = pauses.subspan(size))
            buckets.push_back(bucketOf(pauses.first(size), buckets.size() * size * seen_.repeats));
        PauseRecord record = PauseRecord::after(std::move(buckets));
        const DurationCounts counts = durations_.rising();
        record.restoreDurationCounts({counts.begin(), counts.end()});
        return Timeline{Timeline::Digest{.pauses = std::move(record), .elapsed = now()}};
    }

    PauseTotals bucketOf(std::span<const PlayedPause> pauses, std::uint64_t firstIndex) {
        const ModelTime start = now();
        PauseTotals once;
        for (const PlayedPause& played : pauses) {
            at_ = played.at;
            const Pause pause = pauseOf(played);
            once.add(PauseTotals::of(pause, firstIndex + once.count));
            durations_.add(pause.duration, seen_.repeats);
            paused_ += pause.duration * seen_.repeats;
        }
        PauseTotals bucket;
        for (std::uint64_t turn = 0; turn < seen_.repeats; ++turn)
            bucket.add(once);
        bucket.start = start;
        bucket.end = now();
        foldedSamples_.push_back(sampleOf(pauses.back().after));
        return bucket;
    }

    RunEnded ending() const {
        RunEnded ended{
            .outcome = play_.outcome,
            .snapshot = std::make_shared<Snapshot>(Snapshot{.time = now(), .usage = usageOf(play_.last)})};
        if (play_.outcome == Outcome::OutOfMemory) {
            const double leftAtTheEnd = std::accumulate(play_.last.begin(), play_.last.end(), 0.0);
            ended.exitStatus = 1;
            ended.message = fmt::format("The heap would not hold the live data, which reaches about {}.",
                                        formatBytes(toBytes(std::max(play_.mostLive, leftAtTheEnd))));
        }
        return ended;
    }

    const Play& play_;
    const Observations& seen_;
    /// What the pauses leave of the clock.
    ModelTime mostRunning_ =
        longestPredictedRun - toTime(play_.pauseTotal() * static_cast<double>(seen_.repeats));
    double at_ = 0;
    ModelTime paused_{};
    DurationTable durations_;
    std::vector<HeapSampled> foldedSamples_;
};

}  // namespace

Outlook figuresOf(const Play& play, const Observations& seen) {
    std::vector<double> durations(play.pauses.size());
    std::ranges::transform(play.pauses, durations.begin(), &PlayedPause::duration);
    const auto fulls =
        static_cast<std::uint64_t>(std::ranges::count(play.pauses, Reach::Full, &PlayedPause::reach));
    const double paused = play.pauseTotal() * static_cast<double>(seen.repeats);
    const double running = runningTime(seen, play.end);
    return {.pauses = play.pauses.size() * seen.repeats,
            .fullCollections = fulls * seen.repeats,
            .pauseTotal = toTime(paused),
            .p99 = toTime(quantileOf(durations, 0.99)),
            .longest = toTime(quantileOf(durations, 1)),
            .elapsed = toTime(running + paused),
            .throughput = paused > 0 ? running / (running + paused) : 1};
}

Timeline timelineOf(const Play& play, const Observations& seen,
                    std::shared_ptr<const RunDescription> description) {
    return Chronicler{play, seen}.write(std::move(description));
}

}  // namespace gclab::prediction
