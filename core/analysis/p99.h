#pragma once

#include <cstdint>
#include <optional>

#include "core/settings/units.h"

namespace gclab {

/// Among fewer pauses than this, the 99th percentile is only the longest under another name.
inline constexpr std::uint64_t fewestPausesForP99 = 100;

constexpr bool hasP99(std::uint64_t pauses) {
    return pauses >= fewestPausesForP99;
}

/// What a person is shown as the p99 of that many pauses: with too few, nothing.
constexpr std::optional<ModelTime> shownP99(std::optional<ModelTime> p99, std::uint64_t pauses) {
    return hasP99(pauses) ? p99 : std::nullopt;
}

}  // namespace gclab
