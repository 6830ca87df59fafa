#pragma once

#include <cstdint>
#include <string_view>

#include "core/events/run_description.h"

// Explains the words of real logs.
namespace gclab::logs {

/// The parts into which a log may divide a pause, in the order in which they run.
enum class Part : std::uint8_t {
    Whole,
    Stop,
    Prepare,
    Cards,
    Copy,
    Mark,
    References,
    Plan,
    Adjust,
    Slide,
    Finish,
    Other,
    Count
};

inline constexpr std::string_view causeNotLogged = "Not logged";
/// These end the name of a cause.
inline constexpr std::string_view evacuationFailed = ", evacuation failed";
inline constexpr std::string_view promotionFailed = ", promotion failed";

Term termOfPart(Part part);
Term termOfKind(std::string_view name);
Term termOfCause(std::string_view name);
Term termOfTask(std::string_view name);

/// A short name for what Shenandoah says after "Trigger: ".
std::string_view causeOfTrigger(std::string_view trigger);

}  // namespace gclab::logs
