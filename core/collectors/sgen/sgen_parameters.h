#pragma once

#include <cstdint>

#include "core/collectors/parts/miniature.h"
#include "core/settings/parameter.h"

namespace gclab::sgen {

inline constexpr Parameter<Bytes> heapLimit{
    .key = "heap",
    .label = "Heap size",
    .help = "The most that the heap may grow to. A size that is never reached changes nothing.",
    .initial = 2_GiB,
    .range = {16_MiB, 32_GiB},
    .miniature = miniatureHeaps,
    .prominence = Prominence::Main,
    .flag = "max-heap-size"};

inline constexpr Parameter<Bytes> nurserySize{
    .key = "young",
    .label = "Nursery size",
    .help = "Room for new objects. A larger nursery is collected less often, and gives them longer to die.",
    .initial = 4_MiB,
    .range = {512_B, 1_GiB},
    .miniature = {64_B, 256_B},
    .powerOfTwo = true,
    .prominence = Prominence::Main,
    .flag = "nursery-size"};

inline constexpr Parameter<bool> cementing{
    .key = "cementing",
    .label = "Cementing",
    .help =
        "Keep a much-referenced pinned object in place until the next full collection, so that young "
        "ones need not revisit the old objects that point at it.",
    .initial = true,
    .prominence = Prominence::Main,
    .flag = "cementing"};

inline constexpr Parameter<std::uint32_t> cementThreshold{
    .key = "cement-threshold",
    .label = "Cement threshold",
    .help = "How many old slots one collection must find pointing at a pinned object to cement it.",
    .initial = 1000,
    .range = {1, 1'000'000}};

inline constexpr Parameter<std::uint32_t> cementTableSize{
    .key = "cement-table",
    .label = "Cement table",
    .help = "Entries in the table of candidates. An object whose entry is taken cannot be cemented.",
    .initial = 64,
    .range = {1, 65'536},
    .powerOfTwo = true};

inline constexpr Parameter<Bytes> softLimit{
    .key = "soft-limit",
    .label = "Soft limit",
    .help = "A size that the old generation tries to stay under, by having full collections sooner.",
    .initial = 0_B,
    .range = {1_MiB, 32_GiB},
    .optional = true,
    .flag = "soft-heap-limit"};

}  // namespace gclab::sgen
