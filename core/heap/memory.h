#pragma once

#include <cstddef>
#include <cstring>

#include "core/heap/address.h"

namespace gclab {

/// Reads and writes a simulation's memory. It is one pointer, so hot loops keep a copy in a register.
class Memory {
public:
    explicit Memory(std::byte* base) : base_{base} {}

    template <class Tag>
    std::byte* bytesAt(Location<Tag> location) const {
        return base_ + location.offset();
    }

    Address addressAt(const std::byte* bytes) const {
        return Address{static_cast<std::uint64_t>(bytes - base_)};
    }

    template <class T, class Tag>
    T read(Location<Tag> location) const {
        T value;
        std::memcpy(&value, bytesAt(location), sizeof value);
        return value;
    }

    template <class T, class Tag>
    void write(Location<Tag> location, T value) const {
        std::memcpy(bytesAt(location), &value, sizeof value);
    }

    template <class Slots>
    Reference load(Slot slot) const {
        return Slots::decode(read<typename Slots::Word>(slot));
    }

    /// Passes no barrier.
    template <class Slots>
    void store(Slot slot, Reference value) const {
        write(slot, Slots::encode(value));
    }

private:
    std::byte* base_;
};

}  // namespace gclab
