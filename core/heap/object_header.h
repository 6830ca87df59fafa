#pragma once

#include <cstdint>

#include "core/heap/memory.h"

namespace gclab {

/// Indexes a TypeTable. Zero is no type.
enum class TypeId : std::uint32_t {};

// Under every layout an object starts with one word: its type in the upper half, and the collector's bits in
// the lower. A collector may overwrite the word during a pause. The next four bytes are the hash code, which
// is zero until the program asks for it.

inline constexpr Bytes hashCodeOffset = 8_B;

constexpr std::uint64_t newHeaderWord(TypeId type) {
    return std::uint64_t{static_cast<std::uint32_t>(type)} << 32;
}

inline TypeId typeIdOf(Memory memory, Reference object) {
    return memory.read<TypeId>(addressOf(object) + 4_B);
}

}  // namespace gclab
