#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>

#include "core/collectors/parts/occupancy.h"
#include "core/heap/layout.h"

// The map of a space of any fixed size, from a few words up.

namespace gclab {

/// With a stretch for each cell of the map.
inline Occupancy occupancyOf(AddressRange space) {
    const Bytes grain{
        std::bit_ceil(space.size.roundedUpTo(Bytes{MapStrip::maxCells}).count() / MapStrip::maxCells)};
    return {space.start, std::max(grain, objectAlignment)};
}

/// It has no cell beyond the end of the space.
inline MapStrip drawWhole(const Occupancy& occupancy, std::string name, std::uint8_t space, Bytes size) {
    MapStrip strip = occupancy.draw(std::move(name), space, Bytes{std::bit_ceil(size.count())});
    strip.cells.resize(size.roundedUpTo(strip.cellSize) / strip.cellSize);
    return strip;
}

}  // namespace gclab
