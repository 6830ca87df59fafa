#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/events/events.h"
#include "core/files/logs/heap_lines.h"
#include "core/files/logs/reference_lines.h"
#include "core/files/logs/run_recorder.h"

namespace gclab::logs {

/// What HotSpot logs between the start of a pause and its result. Lines are known by their words alone, so
/// the figures are the same with any decorators. A line that comes twice changes nothing.
struct PauseDetails {
    /// Some parts of a pause are logged in two lines, and the second of each has a place of its own.
    PartTimes firstTimes;
    PartTimes secondTimes;
    ReferenceLines references;
    HeapLines heap;
    std::array<Bytes, maxAge> survivorsByAge{};
    bool hasAges = false;
    std::uint64_t tenuringThreshold = 0;
    std::uint64_t maxTenuringThreshold = 0;
    std::uint32_t workers = 0;
    bool evacuationFailed = false;

    /// With the references taken out of the part that holds them.
    PartTimes parts() const;
};

/// One kind of line that adds to a pause's details.
struct DetailRule {
    std::string_view start;
    /// It is given the rest of the line, and returns whether that held a figure.
    bool (*read)(PauseDetails& details, Scanner rest);
};

/// Null if no figure needs the message, which must have lost its indent.
const DetailRule* detailRuleFor(std::string_view message);

}  // namespace gclab::logs
