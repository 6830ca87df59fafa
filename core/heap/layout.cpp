#include "core/heap/layout.h"

#include <algorithm>

namespace gclab {
namespace {

/// Puts a field at the end of `whole`, and returns its offset.
Bytes appendField(Shape& whole, const Shape& field) {
    const Bytes offset = whole.size.roundedUpTo(field.alignment);
    for (const Bytes reference : field.referenceOffsets)
        whole.referenceOffsets.push_back(offset + reference);
    whole.size = offset + field.size;
    whole.alignment = std::max(whole.alignment, field.alignment);
    return offset;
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
    placement.shape.size = std::max(parent.size, headerSize).roundedUpTo(parent.alignment);
    // References go first, so that they tend to fit a descriptor's bitmap.
    for (const bool withReferences : {true, false})
        for (std::size_t field = 0; field < fields.size(); ++field)
            if (fields[field].referenceOffsets.empty() != withReferences)
                placement.fieldOffsets[field] = appendField(placement.shape, fields[field]);
    return placement;
}

}  // namespace gclab
