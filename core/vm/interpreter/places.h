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
        registers.template require<Fault::IndexOutOfRange>(
            index <
            registers.memory.template read<std::uint32_t>(addressOf(array) + layout.arrayLengthOffset));
        return {array, addressOf(array) + layout.arrayElementsOffset + stride * index};
    }
}

/// Most structs are a few words, which have just been written one by one. A wider move would have to wait
/// until those reach the cache.
GCLAB_HANDLER void copyBytes(std::byte* to, const std::byte* from, std::size_t size) {
    std::size_t done = 0;
    for (; done + 8 <= size; done += 8)
        std::memmove(to + done, from + done, 8);
    if ((size & 4) != 0) {
        std::memmove(to + done, from + done, 4);
        done += 4;
    }
    for (; done < size; ++done)
        to[done] = from[done];
}

template <Operation Op>
    requires(Op.action >= Action::Move && Op.action <= Action::Zero)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    switch (Op.action) {
        case Action::Move: return registers.set(instruction.a, registers.get(instruction.b));
        case Action::Constant: return registers.set(instruction.a, instruction.wide());
        case Action::Copy:
            return copyBytes(registers.frame + instruction.a, registers.frame + instruction.b, instruction.c);
        default:
            for (std::int32_t done = 0; done < instruction.c; done += registerSize)
                registers.set(instruction.a + done, 0);
    }
}

template <Operation Op>
    requires(Op.action == Action::Load)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    using Number = NumberOf<Op.scalar>;
    const Address address = locate<Op.mode>(registers, instruction, Bytes{sizeof(Number)}).address;
    registers.set(instruction.a, registers.memory.template read<Number>(address));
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
        registers.template require<Fault::ArrayTypeMismatch>(registers.runtime.accepts(place.owner, value));
    const ModelTime time = storeReference<Slots>(
        registers.memory, registers.runtime.collector, place.owner, slotAt(place.address), value,
        watcherOf<Op>(registers), [&](auto service) __attribute__((always_inline)) {
            return registers.inRuntime(service);
        });
    registers.fuel -= time;
}

template <Operation Op>
    requires(Op.action == Action::AddressOf)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const TypeId declared{instruction.d};
    const ObjectType& array = registers.runtime.types[declared];
    const OwnedAddress place = locate<Op.mode>(registers, instruction, array.elementSize);
    if constexpr (Op.mode == Mode::Element)  // A store through the pointer would escape the covariance check.
        registers.template require<Fault::ArrayTypeMismatch>(
            typeIdOf(registers.memory, place.owner) == declared || array.referenceOffsets.empty());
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
    Runtime& runtime = registers.runtime;
    Watcher* const watcher = watcherOf<Op>(registers);
    const ModelTime time = registers.inRuntime([&runtime, place, value, &shape, watcher] {
        return storeValue<Slots>(runtime.memory, runtime.collector, place.owner, place.address,
                                 runtime.memory.addressAt(value), shape, watcher);
    });
    registers.fuel -= time;
}

template <Operation Op>
    requires(Op.action == Action::LoadCharacter)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const Layout& layout = registers.runtime.layout;
    const Memory memory = registers.memory;
    const Address string = addressOf(registers.object(instruction.b));
    const std::uint64_t index = registers.get(instruction.c);
    registers.template require<Fault::IndexOutOfRange>(
        index < memory.read<std::uint32_t>(string + layout.stringLengthOffset));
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
    registers.template require<Fault::IndexOutOfRange>(index < length);
    registers.set(instruction.a, instruction.d == 0 ? index : registers.get(instruction.a) * length + index);
}

template <Operation Op>
    requires(Op.action == Action::IndexTwice)
GCLAB_HANDLER void perform(auto& registers, const Instruction& instruction) {
    const Layout& layout = registers.runtime.layout;
    const Address array = addressOf(registers.object(instruction.b));
    const auto numberAt = [&](Bytes offset) {
        return registers.memory.template read<std::uint32_t>(array + offset);
    };
    const Bytes elementsEnd =
        layout.arrayElementsOffset + Bytes{sizeof(NumberOf<Op.scalar>)} * numberAt(layout.arrayLengthOffset);
    const std::uint64_t columns = numberAt(ObjectType::dimensionOffsetAfter(elementsEnd, 1));
    const std::uint64_t row = registers.get(instruction.c);
    const std::uint64_t column = registers.get(instruction.d * registerSize);
    registers.template require<Fault::IndexOutOfRange>(
        row < numberAt(ObjectType::dimensionOffsetAfter(elementsEnd, 0)) && column < columns);
    registers.set(instruction.a, row * columns + column);
}

}  // namespace gclab::vm
