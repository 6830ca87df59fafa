#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/file_error.h"
#include "core/replay/lockstep.h"
#include "core/simulation/scenario.h"

namespace gclab {

/// A program, its settings, and the screens that lead a class through its run. docs/lessons.md has the
/// format.
struct Lesson {
    /// An instruction or a claim, with its line in the file.
    struct Line {
        std::string text;
        std::size_t number = 0;
    };

    struct Screen {
        std::string heading;
        /// Markdown.
        std::string text;
        /// It asks the class to predict, and the next screen answers.
        bool asks = false;
        /// Each goes on from the one before, and the first from the previous screen.
        std::vector<Line> moves;
        std::optional<Line> selection;
        std::vector<Line> claims;
    };

    /// As typed: a built-in lesson's name, or a file's path.
    std::string name;
    std::string title;
    /// Markdown.
    std::string summary;
    /// One, or two to show side by side.
    std::vector<Scenario> sides;
    /// At least one.
    std::vector<Screen> screens;
    /// The whole file, in UTF-8.
    std::string text;
};

/// These throw FileError, whose message starts with the name and the line.
Lesson parseLesson(const std::string& name, const std::string& text);
/// A built-in lesson's name, or else a path.
Lesson openLesson(const std::string& name);
/// In the order of a course.
std::vector<Lesson> builtInLessons();
/// Whether it names a built-in lesson, or ends in `.md`.
bool isLessonName(std::string_view name);

/// An error that names a line of a lesson's file.
FileError lessonError(const std::string& name, std::size_t line, const std::string& message);

/// Where one screen of a lesson stands in its run.
struct Cue {
    Lockstep::Position position = 0;
    ObjectId selected = ObjectId::None;
};

/// One for each screen. Throws FileError if a move leads nowhere, or a claim is false.
std::vector<Cue> cuesOf(const Lesson& lesson, const Lockstep& run);

}  // namespace gclab
