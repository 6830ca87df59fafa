#pragma once

#include <limits>
#include <span>

#include "core/vm/interpreter/registers.h"

// The handlers that make objects and test their types.

namespace gclab::vm {

GCLAB_HANDLER Reference findRoom(auto& registers, TypeId type, Bytes size) {
    Runtime& runtime = registers.runtime;
    Reference object = bumpAllocate(registers.collector.buffer, size);
    if (!object) [[unlikely]]
        object = registers.inRuntime([&runtime, type, size] { return runtime.allocateSlowly(type, size); });
    if (runtime.countAllocation(type, size)) [[unlikely]]
        runtime.heap.sampler().pick(object);
    return object;
}

template <Operation Op>
    requires(Op.action == Action::NewObject)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const TypeId type{instruction.d};
    const Reference object = findRoom(registers, type, Bytes{static_cast<std::uint32_t>(instruction.b)});
    registers.memory.write(object, newHeaderWord(type));
    registers.setReference(instruction.a, object);
}

template <Operation Op>
    requires(Op.action == Action::NewArray)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const TypeId id{instruction.d};
    const ObjectType& type = registers.runtime.types[id];
    const std::uint64_t length = registers.get(instruction.b);
    registers.require(length <= std::numeric_limits<std::int32_t>::max(), Fault::Overflow);
    const Bytes size = type.sizeFor(length);
    const Reference array = findRoom(registers, id, size);
    formatObject(registers.memory, array, id, type, length);
    registers.fuel -=
        registers.runtime.meter.costOf(Work::ByteAllocated) * static_cast<std::int64_t>(size.count());
    registers.setReference(instruction.a, array);
}

template <Operation Op>
    requires(Op.action == Action::NewRectangle)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    Runtime& runtime = registers.runtime;
    const TypeId type{instruction.d};
    const std::span lengths{reinterpret_cast<const std::int64_t*>(registers.frame + instruction.b),
                            static_cast<std::size_t>(runtime.types[type].rank)};
    registers.setReference(instruction.a, registers.inRuntime([&runtime, type, lengths] {
        return runtime.newRectangle(type, lengths);
    }));
}

template <Operation Op>
    requires(Op.action == Action::TypeTest || Op.action == Action::Cast)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const Reference object = registers.reference(instruction.b);
    const bool passes =
        object && registers.runtime.executable.passesTest(typeIdOf(registers.memory, object), instruction.c);
    if constexpr (Op.mode == Mode::Checked)
        registers.require(passes || !object, Fault::InvalidCast);
    if constexpr (Op.action == Action::TypeTest)
        registers.set(instruction.a, passes);
    else
        registers.setReference(instruction.a, passes ? object : Reference{});
}

}  // namespace gclab::vm
