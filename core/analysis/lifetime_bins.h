#pragma once

#include <vector>

#include "core/events/lifetimes.h"

namespace gclab {

/// What became of the bytes that reached one span of ages. Ages are in bytes allocated since birth.
struct LifetimeBin {
    Bytes from;
    Bytes to;
    /// Shares of all that was allocated, which add up to 1 over all bins: found dead at this age,
    double dead = 0;
    /// and of this age but not found dead yet.
    double surviving = 0;
    /// The chance of passing the age `to` without being found dead. Objects that are still too young to tell
    /// count only for the ages that they have passed (Kaplan and Meier, 1958).
    double survival = 0;
};

/// Adjacent bins, each twice as wide as the last, from the youngest that holds anything to the oldest. A
/// chart must say that they come from `Lifetimes::sampled` objects, and that a death is seen only at a
/// collection.
std::vector<LifetimeBin> lifetimeBins(const Lifetimes& lifetimes);

}  // namespace gclab
