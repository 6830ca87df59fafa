#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/vm/operation.h"

namespace gclab::vm {

/// `Action` says what the operands mean.
struct alignas(16) Instruction {
    Opcode opcode{};
    std::uint16_t d = 0;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;

    /// b and c as one number.
    std::uint64_t wide() const {
        std::uint64_t value = 0;
        std::memcpy(&value, reinterpret_cast<const std::byte*>(this) + offsetof(Instruction, b),
                    sizeof value);
        return value;
    }

    void setWide(std::uint64_t value) {
        std::memcpy(reinterpret_cast<std::byte*>(this) + offsetof(Instruction, b), &value, sizeof value);
    }

    Instruction* displacedBy(std::int32_t bytes) {
        return reinterpret_cast<Instruction*>(reinterpret_cast<std::byte*>(this) + bytes);
    }
};

/// Indexes `Executable::code`.
using CodeIndex = std::uint32_t;

inline constexpr std::int32_t registerSize = 8;

constexpr std::int32_t inWholeRegisters(std::int32_t size) {
    return (size + registerSize - 1) & -registerSize;
}

/// A number as a register holds it.
template <class Number>
constexpr std::uint64_t toRegister(Number value) {
    if constexpr (std::is_same_v<Number, float>)
        return std::bit_cast<std::uint32_t>(value);
    else if constexpr (std::is_same_v<Number, double>)
        return std::bit_cast<std::uint64_t>(value);
    else
        return static_cast<std::uint64_t>(value);
}

/// Lies just below each frame. A frame holds the arguments, then the locals, then the temporaries, at the top
/// of which the next call's link and arguments are built in place.
struct FrameLink {
    /// Null below the outermost frame.
    Instruction* call = nullptr;
    std::byte* callerFrame = nullptr;

    static FrameLink of(const std::byte* frame) {
        FrameLink link;
        std::memcpy(&link, frame - sizeof link, sizeof link);
        return link;
    }

    void writeBelow(std::byte* frame) const { std::memcpy(frame - sizeof *this, this, sizeof *this); }
};

}  // namespace gclab::vm
