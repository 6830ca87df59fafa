#pragma once

#include <string>
#include <vector>

#include "core/events/run_description.h"
#include "core/heap/layout.h"
#include "core/heap/object_header.h"
#include "core/heap/reference_fields.h"

namespace gclab {

/// A type of heap object. Plain objects and boxes have no elements; arrays and strings have a length.
struct ObjectType {
    std::string name;
    /// The whole of a plain object, rounded up; otherwise the offset of the first element.
    Bytes fixedSize;
    Bytes elementSize;
    /// After the elements: a string's terminator, or a multi-dimensional array's bounds.
    Bytes trailerSize;
    Bytes lengthOffset;
    /// 0 unless it is an array.
    int rank = 0;
    /// From the start of the object or, for an array, of one element.
    std::vector<Bytes> referenceOffsets;
    /// Blank unless it is a soft, weak, final or phantom reference.
    ReferenceFields referenceFields{};

    bool hasReferent() const { return referenceFields.referent != 0_B; }

    Bytes sizeFor(std::uint64_t length) const {
        return (fixedSize + elementSize * length + trailerSize).roundedUpTo(objectAlignment);
    }

    /// Where an array of rank 2 or more keeps the 32-bit length of one dimension.
    Bytes dimensionOffset(std::uint64_t length, int dimension) const {
        return dimensionOffsetAfter(fixedSize + elementSize * length, dimension);
    }
    static Bytes dimensionOffsetAfter(Bytes elementsEnd, int dimension) {
        return elementsEnd.roundedUpTo(4_B) + 8_B * dimension;
    }
};

/// Every type that a program can allocate. All are added before it starts.
class TypeTable {
public:
    explicit TypeTable(const Layout& layout);

    /// A class or a box, as `Layout::placeClass` shaped it.
    TypeId addObject(std::string name, const Shape& shape, const ReferenceFields& referenceFields = {});
    TypeId addArray(std::string name, const Shape& element, int rank);
    TypeId addString(std::string name);

    const Layout& layout() const { return layout_; }
    /// One more than the highest id.
    std::size_t size() const { return types_.size(); }
    const ObjectType& operator[](TypeId id) const { return types_[static_cast<std::size_t>(id)]; }

    /// Indexed by id; the entry for id 0 is blank.
    std::vector<TypeDescription> describe() const;

private:
    TypeId add(ObjectType type);

    Layout layout_;
    std::vector<ObjectType> types_;
};

}  // namespace gclab
