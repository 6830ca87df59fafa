#pragma once

#include <optional>
#include <vector>

#include "core/events/timeline.h"

namespace gclab {

/// The figures that sum up a run, or its first part.
struct Headline {
    /// Model time outside pauses. It says how far the program has got, whatever the collector did.
    ModelTime programTime{};
    PauseTotals pauses;
    /// The least duration that 99% of pauses do not exceed, good to three significant digits. Unknown with
    /// no pauses, and for a part of a run that has folded some.
    std::optional<ModelTime> p99;

    /// The program's share of the time, from 0 to 1.
    double throughput() const;
};

ModelTime programTimeOf(const Timeline& timeline);

Headline headlineOf(const Timeline& timeline);
/// As it stood when the program had run for `programTime`.
Headline headlineAt(const Timeline& timeline, ModelTime programTime);

/// Two runs, at the furthest point of the program that both have reached.
struct Comparison {
    Headline current;
    Headline previous;
    /// Whether the current run `outruns` the previous one.
    bool partial = false;
};

/// Whether `previous` stopped short, at a point that `current` has passed.
bool outruns(const Timeline& current, const Timeline& previous);

Comparison compare(const Timeline& current, const Timeline& previous);

/// The run's settings. A simulated run that loaded no costs says so, which sets it apart from one that did.
std::vector<Assignment> comparedSettings(const RunDescription& run);
/// Those of `previous` that `current` has another value for.
std::vector<Assignment> differingSettings(const RunDescription& current, const RunDescription& previous);

}  // namespace gclab
