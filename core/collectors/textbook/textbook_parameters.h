#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/collectors/parts/free_list.h"

namespace gclab::textbook {

inline constexpr Parameter<Bytes> heapSize{.key = hotspot::heapSize.key,
                                           .label = hotspot::heapSize.label,
                                           .help = hotspot::heapSize.help,
                                           .initial = hotspot::heapSize.initial,
                                           .range = {64_B, hotspot::largestHeap},
                                           .prominence = Prominence::Main};

inline constexpr std::array<std::string_view, 4> fitNames{"first", "next", "best", "worst"};

inline constexpr Parameter<Fit> fit{
    .key = "fit",
    .label = "Fit",
    .help =
        "Which free block a new object is cut from: the first that is large enough, the next such after the "
        "last allocation, the smallest, or the largest.",
    .initial = Fit::First,
    .choices = fitNames,
    .prominence = Prominence::Main};

enum class Pace : std::uint8_t { Allocation, Statement };

inline constexpr std::array<std::string_view, 2> paceNames{"allocation", "statement"};

inline constexpr Parameter<Pace> pace{
    .key = "pace",
    .label = "Pace",
    .help =
        "When counts of zero are acted on, or incremental marking takes a step: as allocation calls for it, "
        "or after every statement, which is slow but easy to follow.",
    .initial = Pace::Allocation,
    .choices = paceNames};

inline constexpr Parameter<bool> cycles{
    .key = "cycles",
    .label = "Collect cycles",
    .help = "Find dead cycles by trial deletion. Without this, counting never frees them.",
    .initial = true,
    .prominence = Prominence::Main};

inline constexpr Parameter<bool> incremental{
    .key = "incremental",
    .label = "Incremental",
    .help = "Mark in many short pauses, with the program running in between, instead of one long one.",
    .initial = false,
    .prominence = Prominence::Main};

enum class MarkingBarrier : std::uint8_t { Dijkstra, Steele, Yuasa, Off };

inline constexpr std::array<std::string_view, 4> markingBarrierNames{"dijkstra", "steele", "yuasa", "off"};

inline constexpr Parameter<MarkingBarrier> markingBarrier{
    .key = "barrier",
    .label = "Write barrier",
    .help =
        "What a store does during incremental marking. Dijkstra's shades the new target, Steele's turns the "
        "written object grey again, and Yuasa's shades the old target. With none, a live object may be lost.",
    .initial = MarkingBarrier::Dijkstra,
    .choices = markingBarrierNames};

inline constexpr Parameter<std::uint32_t> markAt{
    .key = "mark-at",
    .label = "Start marking at %",
    .help = "How full the heap is when incremental marking starts.",
    .initial = 75,
    .range = {0, 100}};

inline constexpr Parameter<std::uint32_t> markRate{
    .key = "mark-rate",
    .label = "Marking rate",
    .help = "How many bytes incremental marking scans for each byte allocated, at the pace of allocation.",
    .initial = 4,
    .range = {1, 1024}};

}  // namespace gclab::textbook
