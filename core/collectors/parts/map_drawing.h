#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/collectors/parts/occupancy.h"
#include "core/heap/layout.h"

namespace gclab {

/// The smallest power of two that needs no more cells than a strip may have.
inline Bytes cellSizeToDraw(Bytes span) {
    return Bytes{std::bit_ceil(span.roundedUpTo(Bytes{MapStrip::maxCells}).count() / MapStrip::maxCells)};
}

/// For a space of any fixed size, from a few words up. It has a stretch for each cell of the map.
inline Occupancy occupancyOf(AddressRange space) {
    return {space.start, std::max(cellSizeToDraw(space.size), objectAlignment)};
}

/// The map of such a space, with no cell beyond its end.
inline MapStrip drawWhole(const Occupancy& occupancy, std::string name, std::uint8_t space, Bytes size) {
    MapStrip strip = occupancy.draw(std::move(name), space, Bytes{std::bit_ceil(size.count())});
    strip.cells.resize(size.roundedUpTo(strip.cellSize) / strip.cellSize);
    return strip;
}

/// Appends at most `room` of the pins, evenly spread.
inline void appendThinned(std::vector<MapStrip::Pin>& shown, std::span<const MapStrip::Pin> pins,
                          std::size_t room) {
    const std::size_t count = std::min(pins.size(), room);
    for (std::size_t index = 0; index < count; ++index)
        shown.push_back(pins[index * pins.size() / count]);
}

}  // namespace gclab
