#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/events/events.h"

namespace gclab {

/// Where a line of HotSpot's unified log belongs: its moment, and the number in its `GC(n)`.
struct LogPlace {
    ModelTime time{};
    std::uint64_t id = 0;
};

/// "[0.000s][info ][gc           ] Using G1", and what else HotSpot says as it starts.
std::string hotSpotLogHeading(const RunDescription& run);
/// The heading's last line, which only a pause can tell. Empty if the heap has no regions.
std::string hotSpotRegionSizeLine(const Pause& pause);
/// One line at level `info`.
std::string hotSpotLogLine(LogPlace place, std::string_view tags, std::string_view text);
/// The collector's spaces must be eden, survivor and old, and then humongous if it has regions.
std::string hotSpotLogLines(const RunDescription& run, const PauseEnded& ended, std::uint64_t id);
/// Sizes are in the largest unit of which the heap has a hundred.
std::string textbookLogLine(const RunDescription& run, const Pause& pause, std::uint64_t id);

}  // namespace gclab
