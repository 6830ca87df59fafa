#include "core/vm/compiler/data_layout.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/vm/compiler/program_limits.h"
#include "core/vm/compiler/reference_classes.h"
#include "core/vm/compiler/scalars.h"
#include "core/vm/heap_access.h"

namespace gclab::vm {
namespace {

const Shape& numberShape(Scalar scalar) {
    static const std::array<Shape, 10> shapes{{{1_B, 1_B},
                                               {1_B, 1_B},
                                               {2_B, 2_B},
                                               {2_B, 2_B},
                                               {4_B, 4_B},
                                               {4_B, 4_B},
                                               {8_B, 8_B},
                                               {8_B, 8_B},
                                               {4_B, 4_B},
                                               {8_B, 8_B}}};
    return shapes.at(static_cast<std::size_t>(scalar));
}

std::string tooManyTypes() {
    return fmt::format("the program uses more than {} types", formatCount(limits::types));
}

}  // namespace

DataLayout::DataLayout(const language::Program& program, Heap& heap, Executable& executable)
    : program_{program},
      heap_{heap},
      executable_{executable},
      string_{program.libraryType("System.String")},
      referenceShape_{layout().referenceShape()},
      registerShape_{numberShape(Scalar::I64)},
      pointerShape_{registerShape_.size * 2, registerShape_.alignment, {0_B}} {
    executable_.referenceSize = layout().referenceSize;
    executable_.types.resize(heap_.types().size());
    executable_.stack = {reserve(limits::stackSize), limits::stackSize};
    executable_.handleSlots = {reserve(limits::handleSlots), limits::handleSlots};
    executable_.stringType = idOf(string_);
}

const Shape& DataLayout::shapeOf(const language::Type& type) {
    if (type.isReference())
        return referenceShape_;
    return type.kind == language::TypeKind::Struct ? placeFields(type)
                                                   : numberShape(scalarOf(type).value_or(Scalar::I64));
}

const Shape& DataLayout::placeFields(const language::Type& type) {
    if (const auto known = shapes_.find(&type); known != shapes_.end())
        return known->second;

    const bool isClass = type.isReference();
    const Shape parent = isClass && type.base ? placeFields(*type.base) : layout().headerShape();
    const Bytes limit = isClass ? limits::objectSize : limits::structSize;
    Bytes total = isClass ? parent.size : 0_B;
    std::vector<Shape> fields;
    for (const language::Field* field : type.fields) {
        fields.push_back(shapeOf(*field->type));
        total += fields.back().size;
        if (total > limit)
            throw program_.errorAt(type.span, fmt::format("'{:.80}' is too large: the limit is {}", type.name,
                                                          formatBytes(limit)));
    }
    Placement placement = isClass ? layout().placeClass(parent, fields) : Layout::placeStruct(fields);
    for (std::size_t i = 0; i < fields.size(); ++i)
        offsets_[type.fields[i]] = placement.fieldOffsets[i];
    if (const ReferenceClass* reference = referenceClassOf(program_, type))
        placement.shape.size = std::max(placement.shape.size, reference->size);
    return shapes_[&type] = std::move(placement.shape);
}

ReferenceFields DataLayout::referenceFieldsOf(const language::Type& type) {
    const language::Type* known = &type;
    while (known && !referenceClassOf(program_, *known))
        known = known->base;
    if (!known)
        return {};
    const auto offsetOfField = [&](std::string_view name) {
        for (const language::Type* owner = known; owner; owner = owner->base)
            if (const auto field = std::ranges::find(owner->fields, name, &language::Field::name);
                field != owner->fields.end())
                return offsetOf(**field);
        return 0_B;
    };
    return {.strength = referenceClassOf(program_, *known)->strength,
            .referent = offsetOfField("referent"),
            .queue = offsetOfField("link"),
            .timestamp = offsetOfField("timestamp"),
            .tracksResurrection = offsetOfField("tracksResurrection")};
}

std::uint16_t DataLayout::shapeIndexOf(const language::Type& type) {
    const auto [entry, isNew] = shapeIndices_.try_emplace(&type, executable_.shapes.size());
    if (isNew)
        executable_.shapes.push_back(shapeOf(type));
    if (executable_.shapes.size() > limits::types)
        throw program_.errorAt(type.span, tooManyTypes());
    return entry->second;
}

Bytes DataLayout::offsetOf(const language::Field& field) {
    placeFields(*field.owner);
    return offsets_.at(&field);
}

Address DataLayout::addressOfStatic(const language::Field& field) {
    Address& address = statics_[&field];
    if (!address) {
        const Shape& shape = shapeOf(*field.type);
        address = reserveStatic(shape.size);
        executable_.names.statics.push_back({&field, address});
    }
    return address;
}

void DataLayout::finish() {
    SourceNames& names = executable_.names;
    const auto sortBySource = [&] {
        std::ranges::stable_sort(names.statics, {}, [](const SourceNames::Static& one) {
            return std::pair{one.field->span.file, one.field->span.begin};
        });
    };
    if (heap_.collector().takesRootsInSourceOrder)
        sortBySource();
    for (const auto& [field, address] : names.statics)
        for (const Bytes offset : shapeOf(*field->type).referenceOffsets)
            executable_.staticRoots.push_back(slotAt(address + offset));
    sortBySource();
    names.fieldOffsets = std::move(offsets_);
}

TypeId DataLayout::idOf(const language::Type& type) {
    if (const auto known = ids_.find(&type); known != ids_.end())
        return known->second;
    TypeTable& table = heap_.types();
    if (table.size() > limits::types)
        throw program_.errorAt(type.span, tooManyTypes());

    RuntimeType added{.type = &type};
    TypeId id{};
    if (&type == &string_) {
        id = table.addString(type.name);
    } else if (type.kind == language::TypeKind::Array) {
        added.content = {layout().arrayElementsOffset, type.element, shapeOf(*type.element)};
        id = table.addArray(type.name, added.content.shape, type.rank);
    } else if (type.isReference()) {
        const Shape& shape = placeFields(type);
        id = table.addObject(type.name, shape, referenceFieldsOf(type));
        added.hasDestructor = vm::hasDestructor(program_, type);
        needsFinalizerThread_ |= added.hasDestructor || table[id].referenceFields.queue != 0_B;
    } else {
        const Placement box = layout().placeClass(layout().headerShape(), std::array{shapeOf(type)});
        added.content = {box.fieldOffsets.front(), &type, shapeOf(type)};
        id = table.addObject("boxed " + type.name, box.shape);
    }
    executable_.types.push_back(std::move(added));
    return ids_[&type] = id;
}

Member DataLayout::memberAt(Bytes offset, const language::Type& type) {
    if (type.isNullable) {
        const language::Field& value = *type.fields.back();
        return {offset, &type, shapeOf(type), idOf(*value.type), offsetOf(value)};
    }
    return {offset, &type, shapeOf(type), type.isReference() ? TypeId{} : idOf(type)};
}

void DataLayout::addElementBox(TypeId array) {
    if (const RuntimeType& known = executable_[array]; known.type->kind == language::TypeKind::Array) {
        Member element = memberAt(known.content.offset, *known.content.type);
        executable_.types[static_cast<std::size_t>(array)].content = std::move(element);
    }
}

void DataLayout::addFieldBoxes(TypeId box) {
    const language::Type& type = *executable_[box].type;
    if (type.kind != language::TypeKind::Struct)
        return;
    std::vector<Member> members;
    members.reserve(type.fields.size());
    for (const language::Field* field : type.fields)
        members.push_back(memberAt(boxedValueOffset(type) + offsetOf(*field), *field->type));
    executable_.types[static_cast<std::size_t>(box)].fields = std::move(members);
}

Reference DataLayout::literal(const std::u16string& text) {
    Reference& string = literals_[text];
    if (!string) {
        string = newImmortal(executable_.stringType, text.size());
        writeCharacters(heap_.memory(), layout(), string, text);
    }
    return string;
}

Reference DataLayout::immortalException(const FaultText& fault) {
    const Reference exception = newImmortal(idOf(program_.libraryType(fault.type)), 0);
    const auto& fields = program_.libraryType("System.Exception").fields;
    const Slot message = slotAt(addressOf(exception) +
                                offsetOf(**std::ranges::find(fields, "message", &language::Field::name)));
    const Reference text = literal(std::u16string{fault.message});
    withSlotFormat(layout(), [&]<class Slots>(Slots) { heap_.memory().store<Slots>(message, text); });
    return exception;
}

Reference DataLayout::newImmortal(TypeId id, std::uint64_t length) {
    const ObjectType& type = heap_.types()[id];
    const Reference object = objectAt(reserveStatic(type.sizeFor(length)));
    formatObject(heap_.memory(), object, id, type, length);
    return object;
}

Address DataLayout::reserveStatic(Bytes size) {
    staticsSize_ += size.roundedUpTo(objectAlignment);
    if (staticsSize_ > limits::statics)
        throw program_.errorAt(
            program_.main().span,
            "the program's statics and literals are too large: the limit is " + formatBytes(limits::statics));
    return reserve(size);
}

}  // namespace gclab::vm
