#pragma once

#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/timeline.h"

namespace gclab {

/// The share of time, from 0 to 1, that the program is sure to get.
struct Utilisation {
    ModelTime window{};
    /// In the worst stretch of exactly this length (Cheng and Blelloch, 2001).
    double minimum = 0;
    /// In the worst stretch of this length or more (Sachindran, Moss and Berger, 2004). It never falls as the
    /// window grows.
    double bounded = 0;
};

/// For about `count` windows, evenly spaced on a log scale, from below the longest pause to the whole range.
/// It is exact within the part of `range` that the run has reached and whose pauses are kept whole, and empty
/// if there is none. The time taken goes by pauses times windows.
std::vector<Utilisation> utilisationCurve(const Timeline& timeline, TimeRange range, int count = 48);

}  // namespace gclab
