#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands.h"
#include "core/files/lesson.h"

namespace gclab::app {

/// What slides or a worksheet are made from: a lesson, a program, or a saved file.
struct CourseMaterial {
    /// A program gets the Step page's small heap. Throws what is wrong with the files or the settings.
    explicit CourseMaterial(const RunOptions& options);

    /// A second side like the first, but for these. With no collector, it has the first's.
    void addSide(const std::string& collector, const std::vector<std::string>& settings);

    std::string title;
    std::vector<Scenario> sides;
    std::optional<Lesson> lesson;
    /// Where a saved moment stands.
    std::optional<std::uint64_t> statement;

private:
    void openSaved(const std::string& path);

    /// The user's own settings.
    std::vector<Assignment> chosen_;
};

}  // namespace gclab::app
