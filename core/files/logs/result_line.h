#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/events/run_description.h"
#include "core/files/logs/heading.h"
#include "core/files/logs/run_recorder.h"

namespace gclab::logs {

/// The form in which HotSpot reports a pause, a concurrent task or a cycle:
/// "Pause Young (Normal) (G1 Evacuation Pause) 6M->1M(64M) 1.406ms".
struct ResultLine {
    std::string_view name;
    /// What stands in brackets after the name. Unused ones are empty.
    std::array<std::string_view, 4> notes;
    std::optional<HeapChange> heap;
    std::optional<ModelTime> duration;
    /// What was left unread.
    std::string_view rest;

    /// Whether it is the line that announces the thing, with no figures.
    bool isStart() const { return !heap && !duration && rest.empty(); }
};

ResultLine readResultLine(std::string_view message);

/// Generational ZGC puts a letter before its messages.
enum class Generation : std::uint8_t { None, Minor, MajorYoung, MajorOld };

/// Takes "y: ", "Y: " or "O: " from the start of a message.
Generation takeGeneration(std::string_view& message);

/// What a pause was, by its line alone.
struct PauseKind {
    std::string name;
    /// Empty unless the line gives it or the kind implies it.
    std::string cause;
    Reach reach = Reach::Marking;
    /// The collector that it gives away, if only one logs such a line.
    Family family = Family::Unknown;
    bool known = false;
    bool startsCycle = false;
    bool evacuationFailed = false;
};

/// `line` is what follows "Pause ".
PauseKind kindOfPause(const ResultLine& line, Generation generation);

}  // namespace gclab::logs
