#pragma once

#include <span>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

inline constexpr Bytes objectAlignment = 8_B;
/// Under every layout.
inline constexpr Bytes smallestObjectSize = 16_B;

/// The room that a field, an element or a whole object takes, and where its references are.
struct Shape {
    Bytes size;
    Bytes alignment;
    /// Ascending.
    std::vector<Bytes> referenceOffsets;
};

struct Placement {
    Shape shape;
    /// One for each field, in declared order.
    std::vector<Bytes> fieldOffsets;
};

/// How a runtime lays its objects out.
struct Layout {
    Bytes referenceSize;
    Bytes headerSize;
    /// Lengths are 32 bits.
    Bytes arrayLengthOffset;
    Bytes arrayElementsOffset;
    Bytes stringLengthOffset;
    Bytes stringCharactersOffset;
    /// After the characters.
    Bytes stringTerminatorSize;

    Shape referenceShape() const { return {referenceSize, referenceSize, {0_B}}; }
    /// An object with no fields: the parent of every class.
    Shape headerShape() const { return {headerSize, 1_B, {}}; }

    /// Offsets are from the start of the value, and the size is a multiple of the alignment.
    static Placement placeStruct(std::span<const Shape> fields);
    /// Offsets are from the start of the object, the size is not rounded up, and the alignment is that of
    /// the widest field, inherited ones included.
    Placement placeClass(const Shape& parent, std::span<const Shape> fields) const;
};

inline constexpr Layout monoLayout{.referenceSize = 8_B,
                                   .headerSize = 16_B,
                                   .arrayLengthOffset = 24_B,
                                   .arrayElementsOffset = 32_B,
                                   .stringLengthOffset = 16_B,
                                   .stringCharactersOffset = 20_B,
                                   .stringTerminatorSize = 2_B};

}  // namespace gclab
