#include "core/collectors/g1/g1_map.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace gclab::g1 {
namespace {

/// The smallest power of two that needs no more cells than a strip may have.
Bytes cellSizeFor(Bytes span) {
    return Bytes{std::bit_ceil(span.roundedUpTo(Bytes{MapStrip::maxCells}).count() / MapStrip::maxCells)};
}

/// A cell of several regions shows the kind of the fullest. A free region is an empty cell.
MapStrip::Cell drawCell(AddressRange cell, const Regions& regions, const Eden& eden) {
    const Bytes step = std::min(cell.size, regions.geometry().regionSize);
    MapStrip::Cell drawn;
    Bytes total;
    Bytes fullest;
    for (Address start = cell.start; start < std::min(cell.end(), regions.range().end());
         start = start + step) {
        const Region& region = regions.of(start);
        const Bytes used = std::clamp(eden.topOf(region), start, start + step) - start;
        if (region.space && used >= fullest) {
            drawn.space = static_cast<std::uint8_t>(*region.space);
            fullest = used;
        }
        total += used;
    }
    drawn.fill = static_cast<std::uint8_t>((total * 255).roundedUpTo(cell.size) / cell.size);
    return drawn;
}

}  // namespace

HeapMap drawMap(const Regions& regions, const Eden& eden, Memory memory, std::span<const Reference> pinned) {
    const AddressRange range = regions.range();
    MapStrip strip{
        .name = "regions", .cellSize = cellSizeFor(range.size), .regionSize = regions.geometry().regionSize};
    for (Address start = range.start; start < range.end(); start = start + strip.cellSize)
        strip.cells.push_back(drawCell({start, strip.cellSize}, regions, eden));

    std::vector<Reference> shown;
    std::ranges::copy_if(pinned, std::back_inserter(shown),
                         [&](Reference object) { return range.contains(object); });
    const std::size_t count = std::min(shown.size(), MapStrip::maxPins);
    for (std::size_t index = 0; index < count; ++index) {
        const Reference object = shown[index * shown.size() / count];
        strip.pins.push_back({.offset = addressOf(object) - range.start,
                              .type = static_cast<std::uint32_t>(typeIdOf(memory, object))});
    }
    return {std::move(strip)};
}

}  // namespace gclab::g1
