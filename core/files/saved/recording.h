#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/events/timeline.h"

namespace gclab::saved {

struct DurationCount {
    ModelTime duration{};
    std::uint64_t count = 0;
};

/// Reference breakdowns, as three flat lists. Each item owns the next so many items of the list below.
struct Breakdowns {
    struct Head {
        std::uint64_t pause = 0;
        bool parallel = false;
        std::array<ModelTime, referencePhaseCount> balancing{};
        std::array<std::uint32_t, referencePhaseCount> passes{};
    };

    struct Pass {
        Strength strength{};
        ReferenceBreakdown::Step step{};
        std::uint32_t workers = 0;
    };

    std::vector<Head> heads;
    std::vector<Pass> passes;
    std::vector<ReferenceBreakdown::Share> shares;
};

/// A Timeline as plain values, apart from its kept pauses, which are too many to copy.
struct Recording {
    std::shared_ptr<const RunDescription> description;
    std::vector<PauseTotals> folded;
    /// Of all pauses. Empty if none is folded, since the kept ones then tell it.
    std::vector<DurationCount> durations;
    Breakdowns breakdowns;
    std::vector<ConcurrentSpan> concurrentWork;
    std::vector<StallSpan> stalls;
    std::vector<HeapSampled> samples;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    std::shared_ptr<const Snapshot> latest;
    std::string output;
    Bytes outputDropped;
    std::optional<RunEnded> ending;
    ModelTime elapsed{};
    HostTime collectorHostTime{};
};

Recording recordingOf(const Timeline& timeline);

/// Makes a Timeline again, and trusts nothing that it is given. Every member throws Damage.
class Restorer {
public:
    explicit Restorer(Recording recording);

    /// The kept pauses, in order.
    void add(const Pause& pause);
    std::shared_ptr<const Timeline> finish() &&;

private:
    void restoreDurations();
    BreakdownRecord restoreBreakdowns() const;

    Recording recording_;
    PauseRecord pauses_;
};

}  // namespace gclab::saved
