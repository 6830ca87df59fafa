#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "core/events/events.h"

namespace gclab {

using ReferenceTimes = std::array<ModelTime, referencePhaseCount>;

ModelTime totalOf(const ReferenceTimes& phases);

/// Exact counts, totals and extremes of some consecutive pauses.
struct PauseTotals {
    static constexpr std::size_t maxKinds = 64;

    std::uint64_t count = 0;
    EnumArray<Reach, std::uint64_t> byReach;
    /// Which of `CollectorTerms::kinds` occur among the pauses that are not full.
    std::bitset<maxKinds> kinds;
    /// From the start of the first to the end of the last.
    ModelTime start{};
    ModelTime end{};
    ModelTime total{};
    ModelTime longest{};
    /// Which pause was the longest, counting from 0 in its run. The earliest wins a tie.
    std::uint64_t longestIndex = 0;
    PhaseTimes longestPhases{};
    /// Those of the pause that spent the longest on references.
    ReferenceTimes longestReferences{};
    std::uint64_t referencesDiscovered = 0;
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
