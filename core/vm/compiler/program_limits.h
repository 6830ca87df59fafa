#pragma once

#include <cstddef>

#include "core/settings/units.h"

// Past any of these a program is refused at compile time. docs/csharp.md lists them.

namespace gclab::vm::limits {

/// As in Mono.
inline constexpr Bytes structSize = 1_MiB;
inline constexpr Bytes objectSize = 16_MiB;
inline constexpr Bytes frameSize = 16_MiB;
/// Mono's is 8 MiB, but its frames are several times smaller.
inline constexpr Bytes stackSize = 64_MiB;
/// Besides room for the largest frame.
inline constexpr Bytes finalizerStackSize = 16_MiB;
/// With the literals.
inline constexpr Bytes statics = 256_MiB;
/// A million handles may be open at once.
inline constexpr Bytes handleSlots = 8_MiB;
/// What the 16-bit operand can number: types, struct shapes and static initialisers.
inline constexpr std::size_t types = 65'535;
/// Types times the virtual methods called and the types tested for: the cells of the dispatch tables.
inline constexpr std::size_t dispatchCells = 10'000'000;
inline constexpr std::size_t instructions = 1'000'000;
/// Summed over a program: the references that are live at each instruction.
inline constexpr std::size_t liveReferences = 50'000'000;

}  // namespace gclab::vm::limits
