#pragma once

#include <cstdint>

#include "core/heap/object_header.h"

namespace gclab {

/// An object's first word as a collector sees it during a pause: a type with flags, or a forwarding address.
class HeaderWord {
public:
    HeaderWord(Memory memory, Reference object) : word_{memory.read<std::uint64_t>(object)} {}

    bool isForwarded() const { return (word_ & forwardedBit) != 0; }
    bool isPinned() const { return (word_ & pinnedBit) != 0; }
    /// In a space that is being emptied: whether the trace has reached it.
    bool hasSurvived() const { return isForwarded() || isPinned(); }
    Reference forwardee() const { return Reference{word_ - forwardedBit}; }
    TypeId type() const { return static_cast<TypeId>(word_ >> 32); }
    /// How many young collections it has survived, up to `maxAge`.
    unsigned age() const { return static_cast<unsigned>((word_ & ageBits) >> ageShift); }

    /// Makes this word, with another age, the header of `object`.
    void writeWithAge(Memory memory, Reference object, unsigned age) const {
        memory.write(object, (word_ & ~ageBits) | (std::uint64_t{age} << ageShift));
    }

    static void forward(Memory memory, Reference object, Reference copy) {
        memory.write(object, copy.offset() | forwardedBit);
    }

    static void setPinned(Memory memory, Reference object, bool pinned) {
        const std::uint64_t word = HeaderWord{memory, object}.word_;
        memory.write(object, pinned ? word | pinnedBit : word & ~pinnedBit);
    }

private:
    static constexpr std::uint64_t forwardedBit = 1;
    static constexpr std::uint64_t pinnedBit = 2;
    static constexpr unsigned ageShift = 2;
    static constexpr std::uint64_t ageBits = std::uint64_t{15} << ageShift;

    std::uint64_t word_;
};

}  // namespace gclab
