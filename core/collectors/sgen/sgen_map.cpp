#include "core/collectors/sgen/sgen_map.h"

#include <algorithm>

#include "core/collectors/parts/map_drawing.h"
#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::sgen {
namespace {

MapStrip drawStrip(Space space, const Occupancy& occupancy, Bytes span) {
    static const CollectorTerms names = terms();
    const auto index = static_cast<std::uint8_t>(space);
    return occupancy.draw(names.spaces[index].name, index, span);
}

/// If there are too many, the cemented ones get at least half of the room.
std::vector<MapStrip::Pin> pinsToShow(const Nursery& nursery, const CementTable& cement) {
    std::vector<MapStrip::Pin> plain;
    std::vector<MapStrip::Pin> cemented;
    for (const PinnedObject& object : nursery.pinned()) {
        const MapStrip::Pin pin{.offset = object.extent.start - nursery.range().start,
                                .type = static_cast<std::uint32_t>(object.type),
                                .cemented = cement.isCemented(objectAt(object.extent.start))};
        (pin.cemented ? cemented : plain).push_back(pin);
    }
    std::vector<MapStrip::Pin> shown;
    appendThinned(shown, plain, MapStrip::maxPins - std::min(cemented.size(), MapStrip::maxPins / 2));
    appendThinned(shown, cemented, MapStrip::maxPins - shown.size());
    std::ranges::sort(shown, {}, &MapStrip::Pin::offset);
    return shown;
}

}  // namespace

HeapMap drawMap(const Nursery& nursery, const OldGeneration& old, const CementTable& cement) {
    const Bytes firstSpan = old.scale().firstSpan;
    HeapMap map{drawStrip(Space::Nursery, nursery.occupancy(), nursery.range().size),
                drawStrip(Space::Major, old.blocks().occupancy(), firstSpan),
                drawStrip(Space::Large, old.large().occupancy(), firstSpan)};
    map.front().pins = pinsToShow(nursery, cement);
    return map;
}

}  // namespace gclab::sgen
