#include "core/collectors/g1/g1_map.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/collectors/parts/map_drawing.h"

namespace gclab::g1 {
namespace {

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
    drawn.fill = fillOfCell(total, cell.size);
    return drawn;
}

std::string remarkOn(const Region& region, Role role) {
    static const CollectorTerms names = terms();
    if (!region.space)
        return "free";
    const std::string& kind = names.spaces[static_cast<std::size_t>(*region.space)].name;
    if (role == Role::Collected)
        return kind + ", collection set";
    if (role == Role::Tracked && region.space == Space::Old)
        return fmt::format("{}, {} live", kind, formatBytes(region.live()));
    return kind;
}

}  // namespace

HeapMap drawMap(const Regions& regions, const Eden& eden, Memory memory, std::span<const Reference> pinned) {
    const AddressRange range = regions.range();
    MapStrip strip{.name = "regions",
                   .cellSize = cellSizeToDraw(range.size),
                   .regionSize = regions.geometry().regionSize};
    for (Address start = range.start; start < range.end(); start = start + strip.cellSize)
        strip.cells.push_back(drawCell({start, strip.cellSize}, regions, eden));

    std::vector<MapStrip::Pin> pins;
    for (const Reference object : pinned)
        if (range.contains(object))
            pins.push_back({.offset = addressOf(object) - range.start,
                            .type = static_cast<std::uint32_t>(typeIdOf(memory, object))});
    appendThinned(strip.pins, pins, MapStrip::maxPins);
    return {std::move(strip)};
}

Workings describeRegions(const Regions& regions, const RememberedSets& sets, bool marking) {
    Workings workings;
    for (const Region& region : regions.all()) {
        if (!region.space && !regions.geometry().isMiniature)
            continue;
        const std::size_t number = regions.indexOf(region.bottom) + 1;
        workings.areas.push_back({.name = fmt::format("region {}", number),
                                  .space = static_cast<std::uint8_t>(region.space.value_or(Space::Eden)),
                                  .range = region.range(),
                                  .remark = remarkOn(region, regions.roles()[region.bottom])});
        if (marking && region.space == Space::Old && region.topAtSnapshot < region.top)
            workings.pointers.push_back({fmt::format("snapshot top {}", number), region.topAtSnapshot});
    }
    sets.describe(workings);
    return workings;
}

}  // namespace gclab::g1
