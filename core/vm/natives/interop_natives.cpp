#include <cstring>

#include "core/vm/compiler/scalars.h"
#include "core/vm/natives/native.h"

// The library asks whether a handle is open before it uses one, so as to say what went wrong.

namespace gclab::vm {
namespace {

HandleId openHandle(Runtime& runtime, ObjectArgument object, bool pins) {
    runtime.meter.charge(Work::NativeAccess, 1);
    return runtime.handles.open(*object, pins);
}

bool handleIsOpen(Runtime& runtime, HandleId handle) {
    return runtime.handles.isOpen(handle);
}

void closeHandle(Runtime& runtime, HandleId handle) {
    runtime.handles.close(handle);
}

Reference handleTarget(Runtime& runtime, HandleId handle) {
    return runtime.handles.get(handle);
}

void setHandleTarget(Runtime& runtime, HandleId handle, ObjectArgument object) {
    runtime.handles.set(handle, *object);
}

// Of the first element, character or field.
std::uint64_t addressOfData(Runtime& runtime, ObjectArgument object) {
    const ObjectType& type = runtime.types[runtime.typeOf(*object)];
    return (addressOf(*object) + (type.elementSize == 0_B ? runtime.layout.headerSize : type.fixedSize))
        .offset();
}

// As a Scalar's number, or -1 unless it is an array of numbers.
std::int32_t elementScalar(Runtime& runtime, ObjectArgument array) {
    const Scalar scalar =
        scalarOf(*runtime.executable[runtime.typeOf(*array)].content.type).value_or(Scalar::Ref);
    return scalar == Scalar::Ref ? -1 : static_cast<std::int32_t>(scalar);
}

HandleId getElements(Runtime& runtime, ObjectArgument array, bool critical) {
    return runtime.nativeArrays.get(*array, critical);
}

bool accessIsCopy(Runtime& runtime, HandleId handle) {
    return runtime.nativeArrays.find(handle)->isCopy;
}

void releaseElements(Runtime& runtime, HandleId handle, ReleaseMode mode) {
    runtime.nativeArrays.release(handle, mode);
}

std::span<std::byte> accessedElement(Runtime& runtime, HandleId handle, std::int32_t index) {
    const NativeArrays::Access& access = *runtime.nativeArrays.find(handle);
    if (static_cast<std::uint32_t>(index) >= access.length)
        throw FaultRaised{Fault::IndexOutOfRange};
    const std::size_t size = access.elements.size() / access.length;
    return access.elements.subspan(index * size, size);
}

// An element's bits, in the low end of the result.
std::uint64_t readBits(Runtime& runtime, HandleId handle, std::int32_t index) {
    const std::span<std::byte> element = accessedElement(runtime, handle, index);
    std::uint64_t bits = 0;
    std::memcpy(&bits, element.data(), element.size());
    return bits;
}

void writeBits(Runtime& runtime, HandleId handle, std::int32_t index, std::uint64_t bits) {
    const std::span<std::byte> element = accessedElement(runtime, handle, index);
    std::memcpy(element.data(), &bits, element.size());
}

}  // namespace

std::vector<Native> interopNatives() {
    return {native<openHandle>("GcLab.Internal.Handles.Open"),
            native<handleIsOpen>("GcLab.Internal.Handles.IsOpen"),
            native<closeHandle>("GcLab.Internal.Handles.Close"),
            native<handleTarget>("GcLab.Internal.Handles.Get"),
            native<setHandleTarget>("GcLab.Internal.Handles.Set"),
            native<addressOfData>("GcLab.Internal.Handles.AddressOfData"),
            native<elementScalar>("GcLab.NativeArray.ScalarOf"),
            native<getElements>("GcLab.NativeArray.Open"),
            native<accessIsCopy>("GcLab.NativeArray.Copies"),
            native<releaseElements>("GcLab.NativeArray.Close"),
            native<readBits>("GcLab.NativeArray.Read"),
            native<writeBits>("GcLab.NativeArray.Write")};
}

}  // namespace gclab::vm
