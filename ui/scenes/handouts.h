#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/files/lesson.h"
#include "ui/charts/theme.h"

namespace gclab::ui {

inline constexpr std::size_t mostSlides = 500;
inline constexpr std::size_t mostSheets = 500;
inline constexpr std::size_t mostObjectsOnSheet = 40;

/// Lets another thread follow the writing, and stop it. Writing that is stopped leaves no file, and gives no
/// paths.
struct Oversight {
    std::stop_token stop;
    /// Called on the writing thread, after each page.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

struct Slide {
    Lockstep::Position position = 0;
    ObjectId selected = ObjectId::None;
    /// From a lesson's screen. Otherwise empty.
    std::string heading;
    /// Markdown.
    std::string text;
    /// The class is to predict, so garbage is not marked.
    bool asks = false;
};

struct Deck {
    std::string title;
    Lockstep run;
    std::vector<Slide> slides;
    Theme theme = Theme::light();
};

/// A slide for each screen and, with `everyStep`, for the steps between them. Throws FileError.
Deck deckOf(const Lesson& lesson, const Lockstep& run, bool everyStep);
/// A slide at `first`, at each stride after it, and at `last`. A stride that passes over a collection
/// has a slide for its end too.
Deck deckOf(const std::string& title, const Lockstep& run, Lockstep::Position first, Lockstep::Position last,
            Stride stride);

/// The files that `writeDeck` writes for so many slides.
std::vector<std::string> pathsOfDeck(const std::string& path, std::size_t slides);

/// By the ending of `path`: one `.pdf`, one `.html`, or numbered `.svg` or `.png` files. Gives the paths that
/// it wrote. Throws FileError or std::invalid_argument.
std::vector<std::string> writeDeck(const Deck& deck, const std::string& path,
                                   const Oversight& oversight = {});

struct Worksheet {
    std::string title;
    Scenario scenario;
    /// The collection happens before this statement.
    std::uint64_t statement = 0;
    /// A page for each. Zero is the heap as the program made it.
    std::vector<std::uint32_t> seeds;
};

/// "sheet-answers.pdf" for "sheet.pdf".
std::string answersPathFor(const std::string& path);

/// Writes the sheets to `path`, a PDF, and the answers to another beside it. Gives both paths. Throws as
/// `writeDeck` does.
std::vector<std::string> writeWorksheet(const Worksheet& worksheet, const std::string& path,
                                        const Oversight& oversight = {});

}  // namespace gclab::ui
