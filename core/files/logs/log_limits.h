#pragma once

#include <cstddef>
#include <cstdint>

#include "core/settings/units.h"

namespace gclab {

/// No runtime writes such a line, but a program that shares its output may come near.
inline constexpr Bytes longestLogLine = 16_MiB;

/// HotSpot keeps at most 1,000 rotated files, beside the one that it writes.
inline constexpr std::size_t mostLogFiles = 1001;

/// Each takes some 50 KiB however short it is, and where two JVMs share a file nearly every line begins one.
inline constexpr std::size_t mostLoggedRuns = 2000;

/// A compressed file may unpack to this much, however small it is,
inline constexpr Bytes unpackedLogAllowance = 16_MiB;
/// and to this many times what has been read of it besides. Real logs pack to about a tenth.
inline constexpr std::uint64_t unpackedLogRatio = 100;

}  // namespace gclab
