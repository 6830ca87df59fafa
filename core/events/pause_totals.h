#pragma once

#include <cstdint>

#include "core/events/events.h"

namespace gclab {

/// Exact counts, totals and extremes of some consecutive pauses.
struct PauseTotals {
    std::uint64_t count = 0;
    EnumArray<Reach, std::uint64_t> byReach;
    /// From the start of the first to the end of the last.
    ModelTime start{};
    ModelTime end{};
    ModelTime total{};
    ModelTime longest{};
    /// Which pause was the longest, counting from 0 in its run. The earliest wins a tie.
    std::uint64_t longestIndex = 0;
    PhaseTimes longestPhases{};
    /// Summed.
    Figures figures;
    /// The greatest of each.
    Figures peaks;
    /// The most that was in use before a pause, and the least after one.
    HeapUsage fullest{};
    HeapUsage emptiest{};

    static PauseTotals of(const Pause& pause, std::uint64_t index);
    /// Takes in pauses that came after these.
    void add(const PauseTotals& later);

    bool operator==(const PauseTotals&) const = default;
};

}  // namespace gclab
