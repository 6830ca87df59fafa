#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/events/timeline.h"
#include "core/tuning/prediction/series.h"

namespace gclab::prediction {

/// A logged pause that emptied eden.
struct Scavenge {
    enum class Kind : std::uint8_t {
        Young,
        /// A mixed pause, or one that failed: the log does not tell what it promoted.
        Blurred,
        Full
    };

    Kind kind = Kind::Young;
    double at = 0;
    /// Since the one before, and how much of that was in eden.
    double allocated = 0;
    double eden = 0;
    double survivors = 0;
    double survivorRoom = 0;
    double promoted = 0;
    /// From age 1 up. All zero if the log has no ages.
    std::array<float, maxAge> ages{};
    /// The age from which it promoted. 0 if the log does not say.
    unsigned threshold = 0;
    double usedAfter = 0;
    double duration = 0;

    double copied() const { return survivors + promoted; }
    bool overflowed() const { return survivors > 0.9 * survivorRoom; }
};

/// What a full collection or a marking cycle showed to be alive.
struct LiveReading {
    double at = 0;
    double most = 0;
    /// How much of that may be garbage that the collector left in place.
    double slack = 0;
};

struct FullCollection {
    double used = 0;
    double live = 0;
    double duration = 0;
};

/// A collection that no heap size would prevent: System.gc(), a heap dump, or metaspace.
struct Demand {
    double at = 0;
    /// None if it started a marking cycle.
    std::optional<FullCollection> full;

    bool isFull() const { return full.has_value(); }
};

/// Sums over G1's marking cycles that reached Cleanup.
struct Cycles {
    double count = 0;
    /// The program's time up to Remark, and from there to Cleanup.
    double marking = 0;
    double rebuilding = 0;
    double remarks = 0;
    double cleanups = 0;
    double usedAtStart = 0;
    double freedByRemark = 0;
    double freedByMixed = 0;
    double mixedTime = 0;
};

/// All that the model takes from a log.
struct Observations {
    bool isG1 = false;
    std::uint32_t workers = 2;
    bool hasClock = true;
    /// Without spaces, the survivors are a guess.
    bool hasSpaces = true;
    bool hasAges = false;
    bool fromStart = true;
    /// How far the log's rounding may put a promotion off.
    double rounding = 0;
    /// A long log is sampled in stretches, and each pause then stands for this many.
    std::uint64_t repeats = 1;

    /// Young pauses that Serial logged, but gave up at once for a full one. They are not counted as pauses.
    std::uint64_t abandoned = 0;
    /// Places where the numbers of its collections jump, so that some are missing or are another JVM's.
    std::uint64_t gaps = 0;
    std::vector<Scavenge> scavenges;
    std::vector<LiveReading> readings;
    std::vector<FullCollection> fulls;
    std::vector<Demand> demands;
    Cycles cycles;

    /// Outside eden when the log begins.
    double resident = 0;
    /// The end of the run, on the allocation clock.
    double end = 0;
    /// Each of these rises along that clock: time outside pauses, and the bytes born in eden and outside it.
    Series programTime;
    Series bornInEden;
    Series bornOld;
    /// Of those born old, the bytes that young pauses freed.
    double freedEagerly = 0;

    double typicalEden() const;
};

/// `log` is of Serial or G1, and has heap sizes.
Observations observe(const Timeline& log, const Settings& logged);

}  // namespace gclab::prediction
