#pragma once

#include <string>
#include <unordered_map>

#include "core/heap/heap.h"
#include "core/language/program.h"
#include "core/vm/executable.h"

namespace gclab::vm {

/// Decides where the program's data lies: fields in objects, and statics and literals in the runtime's area.
/// It adds a type to the heap when the program first needs it.
class DataLayout {
public:
    DataLayout(const language::Program& program, Heap& heap, Executable& executable);

    const Layout& layout() const { return heap_.types().layout(); }

    /// Of a variable, field or element of the type.
    const Shape& shapeOf(const language::Type& type);
    const Shape& pointerShape() const { return pointerShape_; }
    const Shape& registerShape() const { return registerShape_; }
    /// Indexes `Executable::shapes`.
    std::uint16_t shapeIndexOf(const language::Type& type);

    /// From the start of the object, or of the struct.
    Bytes offsetOf(const language::Field& field);
    Address addressOfStatic(const language::Field& field);

    /// For a value type, its box.
    TypeId idOf(const language::Type& type);
    Bytes objectSize(TypeId id) const { return heap_.types()[id].fixedSize; }
    Bytes boxedValueOffset(const language::Type& type) { return executable_[idOf(type)].content.offset; }
    /// Makes the boxes for an array's elements, or for a boxed struct's fields.
    void addElementBox(TypeId array);
    void addFieldBoxes(TypeId box);

    /// One immortal string for each distinct text.
    Reference literal(const std::u16string& text);
    Reference emptyArray(const language::Type& type) { return newImmortal(idOf(type), 0); }
    Reference immortalException(const FaultText& fault);
    /// Room in the runtime's area.
    Address reserve(Bytes size) { return heap_.reserveForRuntime(size); }

    bool hasDestructor(const language::Type& type) { return executable_[idOf(type)].hasDestructor; }
    /// Whether a collection could leave work for a finalizer thread, given the types that are in the heap.
    bool needsFinalizerThread() const { return needsFinalizerThread_; }

    /// Hands the places of fields and statics to the executable.
    void finish();

private:
    /// A struct as a value, or a class as an object.
    const Shape& placeFields(const language::Type& type);
    ReferenceFields referenceFieldsOf(const language::Type& type);
    Member memberAt(Bytes offset, const language::Type& type);
    Reference newImmortal(TypeId id, std::uint64_t length);
    Address reserveStatic(Bytes size);

    const language::Program& program_;
    Heap& heap_;
    Executable& executable_;
    const language::Type& string_;
    const Shape referenceShape_;
    const Shape registerShape_;
    const Shape pointerShape_;
    std::unordered_map<const language::Type*, Shape> shapes_;
    std::unordered_map<const language::Type*, std::uint16_t> shapeIndices_;
    std::unordered_map<const language::Type*, TypeId> ids_;
    std::unordered_map<const language::Field*, Bytes> offsets_;
    std::unordered_map<const language::Field*, Address> statics_;
    std::unordered_map<std::u16string, Reference> literals_;
    Bytes staticsSize_;
    bool needsFinalizerThread_ = false;
};

}  // namespace gclab::vm
