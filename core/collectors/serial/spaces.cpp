#include "core/collectors/serial/spaces.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "core/collectors/parts/locality.h"
#include "core/collectors/parts/occupancy.h"
#include "core/collectors/parts/zeroing.h"
#include "core/collectors/serial/serial_parameters.h"
#include "core/collectors/serial/serial_terms.h"

namespace gclab::serial {
namespace {

static_assert(zeroedAhead < pretenureSize.range.low,
              "or the buffer would take objects that are to be born old");

Bytes overlapOf(AddressRange a, AddressRange b) {
    const Address start = std::max(a.start, b.start);
    return std::max(start, std::min(a.end(), b.end())) - start;
}

}  // namespace

Spaces::Spaces(const Heap& heap, const Geometry& geometry, AllocationBuffer& buffer)
    : heap_{heap},
      geometry_{geometry},
      buffer_{buffer},
      eden_{{heap.collectedArea().start, geometry.eden}},
      from_{{eden_.range.end(), geometry.survivor}},
      to_{{from_.range.end(), geometry.survivor}},
      old_{{to_.range.end(), geometry.old - geometry.runtimeObjects}},
      cards_{old_.range.end(), geometry.cards},
      starts_{old_.range.end(), geometry.cards} {
    buffer_ = {eden_.range.start, eden_.range.start};
}

Reference Spaces::allocateInEden(Bytes size) {
    BumpSpace space = eden();
    const Reference object = space.allocate(size);
    if (object) {
        buffer_ = {.cursor = space.top, .limit = space.top + std::min(zeroedAhead, space.room())};
        zeroBelow(heap_.memory(), AddressRange::between(addressOf(object), buffer_.limit), edenHighWater_);
    }
    return object;
}

Reference Spaces::allocateInFrom(Bytes size) {
    const Reference object = from_.allocate(size);
    if (object)
        zeroBelow(heap_.memory(), {addressOf(object), size}, from_.top);
    return object;
}

Reference Spaces::allocateInOld(Bytes size) {
    const Reference object = promote(size);
    if (object)
        zeroBelow(heap_.memory(), {addressOf(object), size}, oldHighWater_);
    return object;
}

void Spaces::noteHighWater() {
    edenHighWater_ = std::max(edenHighWater_, eden().top);
    oldHighWater_ = std::max(oldHighWater_, old_.top);
}

std::span<const CardContents> Spaces::takeDirtyCards(Collection& collection) {
    // HotSpot has no list of dirty cards, and looks at all that could be.
    collection.count(Work::CardChecked, old_.used().size / cards_.grid().size());
    return cards_.takeDirty(collection, [this](AddressRange card) { return starts_.contentsOf(card); });
}

// This only times the pause. A step that is long and of an unexpected length waits for memory. Only the old
// space knows where its objects start, so the young ones are taken to be like them.
void Spaces::countDeadObjects(const ObjectBitmap& marks, Collection& collection) const {
    constexpr Bytes fetchedAhead = 256_B;
    constexpr int fewStarts = 4;  // A denser word of the bitmap is not searched for long steps.
    std::uint64_t dead = 0;
    OddSizes longSteps;
    Address previous = old_.range.start;
    for (Address word = old_.range.start; word < old_.top; word = word + ObjectBitmap::wordSpan) {
        const std::uint64_t starts = starts_.bitmap().word(word);
        dead += std::popcount(starts & ~marks.word(word));
        if (std::popcount(starts) <= fewStarts)
            forEachBit(starts & ~marks.word(word), [&](std::uint64_t bit) {
                const Address object = addressOf(ObjectBitmap::objectFor(word, bit));
                if (const Bytes step = object - std::exchange(previous, object); step > fetchedAhead)
                    longSteps.add(step);
            });
    }
    const Bytes sample = old_.used().size;
    const double scale = 1 + static_cast<double>(youngUsed().count()) /
                                 static_cast<double>(std::max(sample, youngUsed()).count() + 1);
    collection.count(Work::DeadObjectPassed, std::llround(static_cast<double>(dead) * scale));
    collection.count(Work::DeadObjectAwaited, std::llround(static_cast<double>(longSteps.take()) * scale));
}

void Spaces::emptyEdenAndFrom() {
    noteHighWater();
    const AddressRange inEden = eden().used();
    buffer_ = {eden_.range.start, eden_.range.start};
    heap_.abandon(inEden);

    const AddressRange inFrom = from_.used();
    from_.top = from_.range.start;
    heap_.abandon(inFrom);
}

Spaces::Compacted Spaces::forCompaction(Bytes deadAllowance) {
    noteHighWater();
    return {CompactedSpace{.space = old_, .deadAllowance = deadAllowance, .starts = &starts_},
            {eden()},
            {from_},
            {to_}};
}

void Spaces::adopt(const Compacted& compacted) {
    const auto& [old, eden, from, to] = compacted;
    old_ = old.space;
    buffer_ = {eden.space.top, eden.space.top};
    from_ = from.space;
    to_ = to.space;

    // Nothing says any more which old slots point at the objects that stayed young.
    cards_.clear();
    if (youngUsed() > 0_B)
        cards_.grid().forEachCard(old_.used(),
                                  [this](AddressRange card) { cards_.dirty(slotAt(card.start)); });
}

bool Spaces::isAllocated(Reference object) const {
    if (old_.range.contains(object))
        return starts_.contains(object);
    return eden().used().contains(object) || from_.used().contains(object) || to_.used().contains(object);
}

HeapUsage Spaces::usage() const {
    return {SpaceUsage{eden().used().size, geometry_.eden},
            {from_.used().size + to_.used().size, geometry_.survivor * 2},
            {old_.used().size, geometry_.old}};
}

HeapMap Spaces::map() const {
    MapStrip strip{
        .name = "heap",
        .cellSize = geometry_.total().roundedUpTo(objectAlignment * MapStrip::maxCells) / MapStrip::maxCells};
    for (std::size_t index = 0; strip.cellSize * index < geometry_.total(); ++index) {
        const AddressRange cell{eden_.range.start + strip.cellSize * index, strip.cellSize};
        Space space = Space::Old;
        Bytes used = overlapOf(cell, old_.used());
        // A cell on a border shows the space that it starts in.
        if (eden_.range.contains(cell.start)) {
            space = Space::Eden;
            used = overlapOf(cell, eden().used());
        } else if (young().contains(cell.start)) {
            space = Space::Survivor;
            used = overlapOf(cell, from_.used()) + overlapOf(cell, to_.used());
        }
        strip.cells.push_back(
            {.space = static_cast<std::uint8_t>(space), .fill = fillOfCell(used, cell.size)});
    }
    return {std::move(strip)};
}

Workings Spaces::workings(unsigned tenuringThreshold) const {
    Workings workings{.ranges = {cards_.describe()}};
    const auto add = [&](const std::string& name, Space space, const BumpSpace& bump, std::string remark) {
        workings.areas.push_back({.name = name,
                                  .space = static_cast<std::uint8_t>(space),
                                  .range = bump.range,
                                  .remark = std::move(remark)});
        if (!bump.isEmpty())
            workings.pointers.push_back({name + " top", bump.top});
    };
    add("eden", Space::Eden, eden(), "");
    add("from-space", Space::Survivor, from_, fmt::format("promotes at age {}", tenuringThreshold));
    add("to-space", Space::Survivor, to_, to_.isEmpty() ? "in reserve" : "");
    add("old", Space::Old, old_, "");
    std::ranges::sort(workings.areas, {}, [](const Workings::Area& area) { return area.range.start; });
    return workings;
}

}  // namespace gclab::serial
