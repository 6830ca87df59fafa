#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/vm/interpreter/registers.h"

// The handlers that make objects and test their types.

namespace gclab::vm {

/// In a table that has a row for each selector or test, and a column for each type.
template <class Cell>
GCLAB_HANDLER Cell cellOf(const std::vector<Cell>& table, std::int32_t rowStart, TypeId type) {
    return table[static_cast<std::uint32_t>(rowStart) + static_cast<std::uint32_t>(type)];
}

/// Makes an object of type d in register a. `format` is for one that needs nothing of the runtime.
GCLAB_HANDLER void allocate(auto& registers, Bytes size, std::uint64_t length, auto format) {
    Runtime& runtime = registers.runtime;
    const TypeId type{registers.at->d};
    Reference object = bumpAllocate(runtime.collector.buffer, size);
    if (object && !runtime.countAllocation(type, size)) [[likely]]
        format(object);
    else
        object = registers.inRuntime([&] { return runtime.finishAllocation(object, type, length); });
    registers.setReference(registers.at->a, object);
}

template <Operation Op>
    requires(Op.action == Action::NewObject)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    allocate(registers, Bytes{static_cast<std::uint32_t>(instruction.b)}, 0,
             [&](Reference object) { registers.memory.write(object, newHeaderWord(TypeId{instruction.d})); });
}

template <Operation Op>
    requires(Op.action == Action::NewArray)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const TypeId id{instruction.d};
    const ObjectType& type = registers.runtime.types[id];
    const std::uint64_t length = registers.get(instruction.b);
    registers.template require<Fault::Overflow>(length <= std::numeric_limits<std::int32_t>::max());
    const Bytes size = type.sizeFor(length);
    allocate(registers, size, length,
             [&](Reference array) { formatObject(registers.memory, array, id, type, length); });
    registers.fuel -=
        registers.runtime.meter.costOf(Work::ByteAllocated) * static_cast<std::int64_t>(size.count());
}

template <Operation Op>
    requires(Op.action == Action::CheckNull)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    registers.object(instruction.a);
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
    const bool passes = object && cellOf(registers.runtime.executable.typeTests, instruction.c,
                                         typeIdOf(registers.memory, object)) != 0;
    if constexpr (Op.mode == Mode::Checked)
        registers.template require<Fault::InvalidCast>(passes || !object);
    if constexpr (Op.action == Action::TypeTest)
        registers.set(instruction.a, passes);
    else
        registers.setReference(instruction.a, passes ? object : Reference{});
}

}  // namespace gclab::vm
