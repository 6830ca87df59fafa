#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/replay/lockstep.h"
#include "core/simulation/scenario.h"

namespace gclab {

/// A position that still means something under other settings, or in a release that records finer steps.
struct Bookmark {
    /// As `Step::statement` counts.
    std::uint64_t statement = 0;
    /// How many positions after the one at which that statement begins.
    std::uint64_t stepsAfter = 0;
    bool operator==(const Bookmark&) const = default;
};

/// The latest statement that any side has begun.
std::uint64_t statementAt(const Lockstep& run, Lockstep::Position position);
Bookmark bookmarkAt(const Lockstep& run, Lockstep::Position position);
/// It stays within the statement, or as near to it as the record reaches.
Lockstep::Position positionAt(const Lockstep& run, Bookmark bookmark);

/// One step of a run, as the Step page shows it. It holds no results: `lockstepOf(sides)` makes them again.
struct SavedMoment {
    struct LessonPlace {
        /// What `parseLesson` takes.
        std::string name;
        std::string text;
        /// From 0. The lesson may have fewer.
        std::uint32_t screen = 0;
    };

    /// One or two, of the same source.
    std::vector<Scenario> sides;
    Bookmark bookmark;
    /// An ObjectId.
    std::uint32_t selected = 0;
    std::optional<LessonPlace> lesson;
};

}  // namespace gclab
