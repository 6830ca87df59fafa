#pragma once

#include <cstdint>

#include "core/collectors/parts/miniature.h"
#include "core/events/events.h"
#include "core/settings/parameter.h"

namespace gclab::hotspot {

/// Compressed references reach 32 GiB, and the runtime's own area needs some of that.
inline constexpr Bytes largestHeap = 31_GiB;

/// In a heap that is scaled down: eight words.
inline constexpr Bytes miniatureCard = 32_B;

inline constexpr Parameter<Bytes> heapSize{
    .key = "heap",
    .label = "Heap size",
    .help = "The size of the whole heap, which neither grows nor shrinks.",
    .initial = 256_MiB,
    .range = {2_MiB, largestHeap},
    .miniature = miniatureHeaps,
    .prominence = Prominence::Main,
    .flag = "-Xms and -Xmx"};

inline constexpr Parameter<Bytes> youngSize{
    .key = "young",
    .label = "Young size",
    .help = "Room for eden and the survivors. With none, the collector chooses it.",
    .initial = 0_B,
    .range = {192_KiB, largestHeap},
    .miniature = {miniatureCard * 3, miniatureHeaps.high},
    .optional = true,
    .prominence = Prominence::Main,
    .flag = "-Xmn"};

inline constexpr Parameter<std::uint32_t> survivorRatio{
    .key = "survivor-ratio",
    .label = "Survivor ratio",
    .help =
        "How many times larger eden is than the room for survivors. Those that overflow it are promoted "
        "early.",
    .initial = 8,
    .range = {1, 1024},
    .flag = "-XX:SurvivorRatio"};

inline constexpr Parameter<std::uint32_t> maxTenuringThreshold{
    .key = "max-tenuring",
    .label = "Oldest young age",
    .help = "The most young collections that an object may survive without being promoted.",
    .initial = maxAge,
    .range = {0, maxAge},
    .flag = "-XX:MaxTenuringThreshold"};

inline constexpr Parameter<std::uint32_t> targetSurvivorPercent{
    .key = "target-survivor",
    .label = "Survivor target %",
    .help = "How full the survivors' room may be before the tenuring threshold is lowered.",
    .initial = 50,
    .range = {0, 100},
    .flag = "-XX:TargetSurvivorRatio"};

inline constexpr Parameter<std::uint32_t> deadPercent{
    .key = "dead-ratio",
    .label = "Dead space %",
    .help = "How much garbage a full collection may leave in place, to save moving the objects beyond it.",
    .initial = 5,
    .range = {0, 100},
    .flag = "-XX:MarkSweepDeadRatio"};

}  // namespace gclab::hotspot
