#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/files/lesson.h"

namespace gclab::ui {

struct Slide {
    Lockstep::Position position = 0;
    ObjectId selected = ObjectId::None;
    /// From a lesson's screen. Otherwise empty.
    std::string heading;
    /// Markdown.
    std::string text;
};

struct Deck {
    std::string title;
    Lockstep run;
    std::vector<Slide> slides;
};

/// A slide for each screen and, with `everyStep`, for the steps between them. Throws FileError.
Deck deckOf(const Lesson& lesson, const Lockstep& run, bool everyStep);
/// A slide at `first`, at each stride after it, and at `last`.
Deck deckOf(const std::string& title, const Lockstep& run, Lockstep::Position first, Lockstep::Position last,
            Stride stride);

/// By the ending of `path`: one `.pdf`, one `.html`, or numbered `.svg` or `.png` files. Gives the paths that
/// it wrote. Throws FileError or std::invalid_argument.
std::vector<std::string> writeDeck(const Deck& deck, const std::string& path);

struct Worksheet {
    std::string title;
    Scenario scenario;
    /// The collection happens before this statement.
    std::uint64_t statement = 0;
    /// A page for each. Zero is the heap as the program made it.
    std::vector<std::uint32_t> seeds;
};

/// Writes the sheets to `path`, a PDF, and the answers to another beside it. Gives both paths. Throws as
/// `writeDeck` does.
std::vector<std::string> writeWorksheet(const Worksheet& worksheet, const std::string& path);

}  // namespace gclab::ui
