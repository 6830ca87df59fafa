#pragma once

#include <cstdint>

#include "core/collectors/hotspot/hotspot_parameters.h"

namespace gclab::serial {

inline constexpr Parameter<std::uint32_t> newRatio{
    .key = "new-ratio",
    .label = "Old-to-young ratio",
    .help = "How many times larger the old space is than the young ones, unless a young size is given.",
    .initial = 2,
    .range = {1, 1024},
    .flag = "-XX:NewRatio"};

inline constexpr Parameter<Bytes> pretenureSize{
    .key = "pretenure",
    .label = "Pretenure size",
    .help = "Objects of this size or more are born old, and so are never copied by a young collection.",
    .initial = 0_B,
    .range = {16_KiB, hotspot::largestHeap},
    .optional = true,
    .flag = "-XX:PretenureSizeThreshold"};

}  // namespace gclab::serial
