#pragma once

#include <span>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

inline constexpr Bytes objectAlignment = 8_B;
/// Under every layout.
inline constexpr Bytes smallestObjectSize = 16_B;

/// Padding between fields.
struct Hole {
    Bytes start;
    Bytes end;
};

/// The room that a field, an element or a whole object takes, and where its references are.
struct Shape {
    Bytes size;
    Bytes alignment;
    /// Ascending.
    std::vector<Bytes> referenceOffsets;
    /// Of a class: those that a subclass's fields may still fill.
    std::vector<Hole> holes{};
};

/// The order of a class's own fields.
enum class Packing {
    /// Then the others, each in declared order.
    ReferencesFirst,
    /// Then the references. Each goes into the smallest hole that takes it, if there is one.
    WidestFirst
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
    Packing packing = Packing::ReferencesFirst;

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

/// With compressed references. A string is one object, as large as Java's `String` and its array of 16-bit
/// characters together.
inline constexpr Layout hotSpotLayout{.referenceSize = 4_B,
                                      .headerSize = 12_B,
                                      .arrayLengthOffset = 12_B,
                                      .arrayElementsOffset = 16_B,
                                      .stringLengthOffset = 12_B,
                                      .stringCharactersOffset = 24_B + 16_B,
                                      .stringTerminatorSize = 0_B,
                                      .packing = Packing::WidestFirst};

}  // namespace gclab
