#include "core/heap/layout.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gclab {
namespace {

void putField(Shape& whole, const Shape& field, Bytes offset) {
    for (const Bytes reference : field.referenceOffsets)
        whole.referenceOffsets.push_back(offset + reference);
    whole.size = std::max(whole.size, offset + field.size);
    whole.alignment = std::max(whole.alignment, field.alignment);
}

/// Puts a field at the end of `whole`, and returns its offset.
Bytes appendField(Shape& whole, const Shape& field) {
    const Bytes offset = whole.size.roundedUpTo(field.alignment);
    putField(whole, field, offset);
    return offset;
}

/// Puts a field in the smallest hole that takes it, or else at the end, and returns its offset.
Bytes packField(Shape& whole, const Shape& field) {
    const auto offsetIn = [&](Hole hole) { return hole.start.roundedUpTo(field.alignment); };
    const auto keep = [&](Hole hole) {
        if (hole.start < hole.end)
            whole.holes.push_back(hole);
    };
    std::ranges::stable_sort(whole.holes, {}, [](Hole hole) { return hole.end - hole.start; });
    const auto fitting =
        std::ranges::find_if(whole.holes, [&](Hole hole) { return offsetIn(hole) + field.size <= hole.end; });

    Hole room{whole.size, whole.size};
    if (fitting != whole.holes.end()) {
        room = *fitting;
        whole.holes.erase(fitting);
    }
    const Bytes offset = offsetIn(room);
    keep({room.start, offset});
    keep({offset + field.size, room.end});
    putField(whole, field, offset);
    return offset;
}

// References go first, so that they tend to fit a descriptor's bitmap.
void placeReferencesFirst(Placement& placement, std::span<const Shape> fields) {
    placement.shape.size = placement.shape.size.roundedUpTo(placement.shape.alignment);
    for (const bool withReferences : {true, false})
        for (std::size_t field = 0; field < fields.size(); ++field)
            if (fields[field].referenceOffsets.empty() != withReferences)
                placement.fieldOffsets[field] = appendField(placement.shape, fields[field]);
}

void placeWidestFirst(Placement& placement, std::span<const Shape> fields) {
    std::vector<std::size_t> order(fields.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t field) {
        return std::pair{fields[field].referenceOffsets.empty(), fields[field].alignment};
    });
    for (const std::size_t field : order)
        placement.fieldOffsets[field] = packField(placement.shape, fields[field]);
    std::ranges::sort(placement.shape.referenceOffsets);
}

}  // namespace

Placement Layout::placeStruct(std::span<const Shape> fields) {
    Placement placement{.shape = {.size = 0_B, .alignment = 1_B}};
    for (const Shape& field : fields)
        placement.fieldOffsets.push_back(appendField(placement.shape, field));
    placement.shape.size = std::max(placement.shape.size, 1_B).roundedUpTo(placement.shape.alignment);
    return placement;
}

Placement Layout::placeClass(const Shape& parent, std::span<const Shape> fields) const {
    Placement placement{.shape = parent, .fieldOffsets = std::vector<Bytes>(fields.size())};
    placement.shape.size = std::max(parent.size, headerSize);
    if (packing == Packing::WidestFirst)
        placeWidestFirst(placement, fields);
    else
        placeReferencesFirst(placement, fields);
    return placement;
}

}  // namespace gclab
