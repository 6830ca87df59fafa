#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "core/collectors/g1/regions.h"
#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/settings/settings.h"

namespace gclab::g1 {

inline constexpr Parameter<ModelTime> pauseTarget{
    .key = "pause-target",
    .label = "Pause target",
    .help = "The longest pause to aim for. A shorter one means a smaller eden, and so more pauses.",
    .initial = std::chrono::milliseconds{200},
    .range = {std::chrono::microseconds{100}, std::chrono::seconds{10}},
    .prominence = Prominence::Main,
    .flag = "-XX:MaxGCPauseMillis"};

inline constexpr Parameter<Bytes> regionSize{.key = "region-size",
                                             .label = "Region size",
                                             .help =
                                                 "Objects of more than half this are humongous. With none, "
                                                 "it is a 2,048th of the heap, from 1 MiB up.",
                                             .initial = 0_B,
                                             .range = {4_KiB, 32_MiB},
                                             .miniature = {64_B, 2_KiB},
                                             .powerOfTwo = true,
                                             .optional = true,
                                             .flag = "-XX:G1HeapRegionSize"};

inline constexpr Parameter<std::uint32_t> youngMinPercent{
    .key = "young-min",
    .label = "Least young %",
    .help = "The share of the heap that eden and the survivors get even if the pause target is missed.",
    .initial = 5,
    .range = {0, 100},
    .flag = "-XX:G1NewSizePercent"};

inline constexpr Parameter<std::uint32_t> youngMaxPercent{
    .key = "young-max",
    .label = "Most young %",
    .help = "The share of the heap that eden and the survivors may grow to.",
    .initial = 60,
    .range = {0, 100},
    .flag = "-XX:G1MaxNewSizePercent"};

inline constexpr Parameter<std::uint32_t> reservePercent{
    .key = "reserve",
    .label = "Reserve %",
    .help = "The share of the heap that eden leaves free, so that survivors have somewhere to go.",
    .initial = 10,
    .range = {0, 50},
    .flag = "-XX:G1ReservePercent"};

inline constexpr Parameter<std::uint32_t> ihopPercent{
    .key = "ihop",
    .label = "Marking threshold %",
    .help = "Marking starts when the old and humongous regions exceed this share of the heap.",
    .initial = 45,
    .range = {0, 100},
    .prominence = Prominence::Main,
    .flag = "-XX:InitiatingHeapOccupancyPercent"};

inline constexpr Parameter<bool> adaptiveIhop{
    .key = "adaptive-ihop",
    .label = "Adaptive threshold",
    .help =
        "After three cycles, start marking as late as their length and the old generation's growth allow.",
    .initial = true,
    .flag = "-XX:G1UseAdaptiveIHOP"};

inline constexpr Parameter<std::uint32_t> markingWorkers{
    .key = "marking-workers",
    .label = "Marking workers",
    .help = "Threads that mark beside the program. With none given, there is one for about four workers.",
    .initial = 0,
    .range = {1, 64},
    .optional = true,
    .flag = "-XX:ConcGCThreads"};

inline constexpr Parameter<std::uint32_t> mixedLivePercent{
    .key = "mixed-live",
    .label = "Mixed live limit %",
    .help = "An old region with this much alive, or more, is not worth collecting.",
    .initial = 85,
    .range = {0, 100},
    .flag = "-XX:G1MixedGCLiveThresholdPercent"};

inline constexpr Parameter<std::uint32_t> heapWastePercent{
    .key = "heap-waste",
    .label = "Tolerated waste %",
    .help =
        "The share of the heap that may stay garbage, to spare the old regions that are dearest to collect.",
    .initial = 5,
    .range = {0, 100},
    .flag = "-XX:G1HeapWastePercent"};

inline constexpr Parameter<std::uint32_t> mixedCount{
    .key = "mixed-count",
    .label = "Mixed pauses",
    .help = "The most mixed pauses over which one cycle's old regions are spread.",
    .initial = 8,
    .range = {1, 1024},
    .flag = "-XX:G1MixedGCCountTarget"};

inline constexpr Parameter<std::uint32_t> mixedMaxPercent{
    .key = "mixed-max",
    .label = "Most old per pause %",
    .help = "The share of the heap's regions up to which a mixed pause with time to spare adds old ones.",
    .initial = 10,
    .range = {0, 100},
    .flag = "-XX:G1OldCSetRegionThresholdPercent"};

inline constexpr Parameter<bool> preventive{
    .key = "preventive",
    .label = "Preventive pauses",
    .help = "Pause before eden is full if the predicted survivors would otherwise have no room.",
    .initial = true,
    .flag = "-XX:G1UsePreventiveGC"};

inline constexpr Parameter<bool> eagerReclaim{.key = "eager-reclaim",
                                              .label = "Eager reclaim",
                                              .help =
                                                  "Free dead humongous objects that hold no references in "
                                                  "any young pause, without waiting for marking.",
                                              .initial = true,
                                              .flag = "-XX:G1EagerReclaimHumongousObjects"};

/// With those that G1 shares with other collectors.
std::vector<ParameterInfo> parameters();

Geometry geometryFor(const Settings& settings);
std::uint32_t markingWorkersFor(const Settings& settings);
/// Throws SettingError if the values do not fit together.
void checkSettings(const Settings& settings);

}  // namespace gclab::g1
