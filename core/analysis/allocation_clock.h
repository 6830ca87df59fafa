#pragma once

#include "core/events/timeline.h"

namespace gclab {

// Bytes allocated as a clock, which lines up runs of one program whatever their collectors did. It is exact
// at every sample and kept pause, stands still during a pause, and runs evenly in between. Each call is a
// binary search, so a chart can afford one for each pixel column.

/// What the program had allocated by `time`.
Bytes allocatedAt(const Timeline& timeline, ModelTime time);

/// When the program had first allocated that much, or the latest time on record if it has not.
ModelTime timeOfAllocating(const Timeline& timeline, Bytes allocated);

}  // namespace gclab
