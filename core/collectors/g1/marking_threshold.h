#pragma once

#include "core/collectors/g1/predictors.h"
#include "core/settings/settings.h"

namespace gclab::g1 {

/// How large the old generation may grow before marking starts: the initiating heap occupancy (IHOP). Marking
/// late finds more garbage, but must end before the heap is full.
class MarkingThreshold {
public:
    MarkingThreshold(const Settings& settings, Bytes capacity);

    Bytes value() const;

    /// After a young pause: how much the old generation grew while the program ran for `time`, and how large
    /// the young generation would like to be.
    void learnGrowth(Bytes growth, Milliseconds time, Bytes young);
    /// How long the program ran from a snapshot to the first mixed pause.
    void learnCycle(Milliseconds length) { cycleLength_.add(length.count()); }

private:
    static constexpr double sampleWeight = 0.05;

    Bytes initial_;
    bool adaptive_;
    /// The heap without the reserve and the tolerated waste.
    Bytes ceiling_;
    /// Bytes a millisecond.
    Forecast growthRate_{sampleWeight};
    Forecast cycleLength_{sampleWeight};
    Bytes young_;
};

}  // namespace gclab::g1
