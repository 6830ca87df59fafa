#pragma once

#include "core/events/snapshot.h"

namespace gclab {

/// Of all types together.
Allocated totalAllocated(const Snapshot& snapshot);

}  // namespace gclab
