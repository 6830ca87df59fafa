#pragma once

#include <algorithm>
#include <cstring>

#include "core/heap/memory.h"

namespace gclab {

/// How much memory is zeroed ahead of the program: little enough to be in the host's cache when it is used.
inline constexpr Bytes zeroedAhead = 8_KiB;

/// Zeroes the part of `range` that lies below `highWater`. The rest has never been used, so it is zero
/// already, and costs the host nothing while it stays untouched.
inline void zeroBelow(Memory memory, AddressRange range, Address highWater) {
    if (range.start < highWater)
        std::memset(memory.bytesAt(range.start), 0, std::min(range.size, highWater - range.start).count());
}

}  // namespace gclab
