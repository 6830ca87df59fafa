#include "core/heap/type_table.h"

#include <utility>

#include "core/heap/descriptor.h"

namespace gclab {

TypeTable::TypeTable(const Layout& layout) : layout_{layout}, types_(1) {}

TypeId TypeTable::addObject(std::string name, const Shape& shape, const ReferenceFields& referenceFields) {
    return add({.name = std::move(name),
                .fixedSize = shape.size.roundedUpTo(objectAlignment),
                .referenceOffsets = shape.referenceOffsets,
                .referenceFields = referenceFields});
}

TypeId TypeTable::addArray(std::string name, const Shape& element, int rank) {
    return add({.name = std::move(name),
                .fixedSize = layout_.arrayElementsOffset,
                .elementSize = element.size,
                .trailerSize = rank > 1 ? 8_B * rank : 0_B,
                .lengthOffset = layout_.arrayLengthOffset,
                .rank = rank,
                .referenceOffsets = element.referenceOffsets});
}

TypeId TypeTable::addString(std::string name) {
    return add({.name = std::move(name),
                .fixedSize = layout_.stringCharactersOffset,
                .elementSize = 2_B,
                .trailerSize = layout_.stringTerminatorSize,
                .lengthOffset = layout_.stringLengthOffset});
}

TypeId TypeTable::add(ObjectType type) {
    types_.push_back(std::move(type));
    return static_cast<TypeId>(types_.size() - 1);
}

std::vector<TypeDescription> TypeTable::describe() const {
    std::vector<TypeDescription> descriptions(1);
    for (const ObjectType& type : std::span{types_}.subspan(1))
        descriptions.push_back({.name = type.name,
                                .descriptor = std::string{nameOf(Descriptor{type, layout_}.kind())},
                                .headerSize = layout_.headerSize,
                                .size = type.fixedSize,
                                .elementSize = type.elementSize,
                                .referenceSize = layout_.referenceSize,
                                .referenceOffsets = type.referenceOffsets});
    return descriptions;
}

}  // namespace gclab
