#pragma once

#include <cstring>

#include "core/vm/interpreter/registers.h"
#include "core/vm/interpreter/watching.h"

// The handlers that move values between registers, fields, elements and statics.

namespace gclab::vm {

/// An address, with the object that it lies in, if any.
struct OwnedAddress {
    Reference owner;
    Address address;
};

/// The place that operands b and c name, after its null and bounds checks. Only elements need a stride.
template <Mode Where>
GCLAB_HANDLER OwnedAddress locate(const auto& registers, const Instruction& instruction, Bytes stride = {}) {
    const Bytes offset{static_cast<std::uint32_t>(instruction.c)};
    if constexpr (Where == Mode::Frame) {
        return {{}, registers.memory.addressAt(registers.frame + instruction.b)};
    } else if constexpr (Where == Mode::Static) {
        return {{}, Address{} + offset};
    } else if constexpr (Where == Mode::Field) {
        const Reference object = registers.object(instruction.b);
        return {object, addressOf(object) + offset};
    } else if constexpr (Where == Mode::Pointer) {
        const Reference owner = registers.reference(instruction.b);
        return {owner, addressOf(owner) + Bytes{registers.get(instruction.b + registerSize)} + offset};
    } else {
        const Layout& layout = registers.runtime.layout;
        const Reference array = registers.object(instruction.b);
        const std::uint64_t index = registers.get(instruction.c);
        registers.require(index < registers.memory.template read<std::uint32_t>(addressOf(array) +
                                                                                layout.arrayLengthOffset),
                          Fault::IndexOutOfRange);
        return {array, addressOf(array) + layout.arrayElementsOffset + stride * index};
    }
}

/// Most structs are a few words, for which two overlapping moves beat a call.
GCLAB_HANDLER void copyBytes(std::byte* to, const std::byte* from, std::size_t size) {
    if (size >= 8 && size <= 16) {
        std::memmove(to, from, 8);
        std::memmove(to + size - 8, from + size - 8, 8);
    } else if (size > 16 && size <= 32) {
        std::memmove(to, from, 16);
        std::memmove(to + size - 16, from + size - 16, 16);
    } else {
        std::memmove(to, from, size);
    }
}

template <Operation Op>
    requires(Op.action >= Action::Move && Op.action <= Action::Zero)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    switch (Op.action) {
        case Action::Move: return registers.set(instruction.a, registers.get(instruction.b));
        case Action::Constant: return registers.set(instruction.a, instruction.wide());
        case Action::Copy:
            return copyBytes(registers.frame + instruction.a, registers.frame + instruction.b, instruction.c);
        default: std::memset(registers.frame + instruction.a, 0, instruction.c);
    }
}

template <Operation Op, class Slots>
    requires(Op.action == Action::Load)
GCLAB_HANDLER void perform(Registers<Slots>& registers, const Instruction& instruction) {
    const auto load = [&]<class Stored>(Stored) __attribute__((always_inline)) {
        const Address address = locate<Op.mode>(registers, instruction, Bytes{sizeof(Stored)}).address;
        registers.set(instruction.a, registers.memory.template read<Stored>(address));
    };
    if constexpr (Op.scalar == Scalar::Ref)
        load(typename Slots::Word{});
    else
        load(NumberOf<Op.scalar>{});
}

template <Operation Op>
    requires(Op.action == Action::Store && Op.scalar != Scalar::Ref)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    using Number = NumberOf<Op.scalar>;
    registers.memory.write(locate<Op.mode>(registers, instruction, Bytes{sizeof(Number)}).address,
                           registers.template get<Number>(instruction.a));
}

template <Operation Op, class Slots>
    requires((Op.action == Action::Store || Op.action == Action::WatchedStore) && Op.scalar == Scalar::Ref)
GCLAB_HANDLER void perform(Registers<Slots>& registers, const Instruction& instruction) {
    const OwnedAddress place = locate<Op.mode>(registers, instruction, Bytes{sizeof(typename Slots::Word)});
    const Reference value = registers.reference(instruction.a);
    if (Op.mode == Mode::Element && typeIdOf(registers.memory, place.owner) != TypeId{instruction.d})
        [[unlikely]]
        registers.require(registers.runtime.accepts(place.owner, value), Fault::ArrayTypeMismatch);
    registers.fuel -= storeReference<Slots>(
        registers.memory, registers.collector, place.owner, slotAt(place.address), value,
        watcherOf<Op>(registers), [&]() __attribute__((always_inline)) { registers.publish(); });
}

template <Operation Op>
    requires(Op.action == Action::AddressOf)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const TypeId declared{instruction.d};
    const ObjectType& array = registers.runtime.types[declared];
    const OwnedAddress place = locate<Op.mode>(registers, instruction, array.elementSize);
    if constexpr (Op.mode == Mode::Element)  // A store through the pointer would escape the covariance check.
        registers.require(
            typeIdOf(registers.memory, place.owner) == declared || array.referenceOffsets.empty(),
            Fault::ArrayTypeMismatch);
    registers.setReference(instruction.a, place.owner);
    registers.set(instruction.a + registerSize, (place.address - addressOf(place.owner)).count());
}

template <Operation Op, class Slots>
    requires(Op.action == Action::LoadStruct || Op.action == Action::StoreStruct ||
             Op.action == Action::WatchedStoreStruct)
GCLAB_HANDLER void perform(Registers<Slots>& registers, const Instruction& instruction) {
    const OwnedAddress place = locate<Mode::Pointer>(registers, instruction);
    const Shape& shape = registers.runtime.executable.shapes[instruction.d];
    std::byte* const value = registers.frame + instruction.a;
    if (Op.action == Action::LoadStruct)
        return copyBytes(value, registers.memory.bytesAt(place.address), shape.size.count());
    if (shape.referenceOffsets.empty())
        return copyBytes(registers.memory.bytesAt(place.address), value, shape.size.count());
    registers.publish();
    registers.fuel -= storeValue<Slots>(registers.memory, registers.collector, place.owner, place.address,
                                        registers.memory.addressAt(value), shape, watcherOf<Op>(registers));
}

template <Operation Op>
    requires(Op.action == Action::LoadCharacter)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const Layout& layout = registers.runtime.layout;
    const Memory memory = registers.memory;
    const Address string = addressOf(registers.object(instruction.b));
    const std::uint64_t index = registers.get(instruction.c);
    registers.require(index < memory.read<std::uint32_t>(string + layout.stringLengthOffset),
                      Fault::IndexOutOfRange);
    registers.set(instruction.a, memory.read<char16_t>(string + layout.stringCharactersOffset + 2_B * index));
}

template <Operation Op>
    requires(Op.action == Action::Index)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const Memory memory = registers.memory;
    const Reference array = registers.object(instruction.b);
    const ObjectType& type = registers.runtime.types[typeIdOf(memory, array)];
    const auto total = memory.read<std::uint32_t>(addressOf(array) + type.lengthOffset);
    const auto length =
        memory.read<std::uint32_t>(addressOf(array) + type.dimensionOffset(total, instruction.d));
    const std::uint64_t index = registers.get(instruction.c);
    registers.require(index < length, Fault::IndexOutOfRange);
    registers.set(instruction.a, instruction.d == 0 ? index : registers.get(instruction.a) * length + index);
}

}  // namespace gclab::vm
