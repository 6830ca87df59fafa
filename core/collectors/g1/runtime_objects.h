#pragma once

#include <algorithm>
#include <cstdint>

#include "core/collectors/g1/regions.h"

/// The JVM allocates objects of its own before the program starts. They are not simulated, but the policy's
/// first samples count for so much that it must allow for them. These figures are from HotSpot 17's logs.
namespace gclab::g1::runtime {

/// How much of them is alive. It lies in the first region to be filled.
inline constexpr Bytes survivors{92'000};
/// The cards of the archive regions that point at them, and that each pause scans until they are old.
inline constexpr std::uint64_t cards = 140;

/// What the program cannot use of that region. Besides those objects, it has the buffer of a thread that
/// allocates no more, which is a fiftieth of eden.
inline Bytes partOfFirstRegion(const Geometry& geometry, std::size_t edenRegions) {
    if (!geometry.hasHotSpotsSizes())
        return 0_B;
    return survivors + std::min(geometry.regionSize * edenRegions / 50, geometry.regionSize / 2);
}

}  // namespace gclab::g1::runtime
