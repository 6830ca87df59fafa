#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/enum_array.h"

namespace gclab {

/// What became of a line of a log.
enum class LineFate : std::uint8_t {
    /// It gave a figure, or marked a start.
    Understood,
    /// The runtime wrote it, and it is detail that no figure needs.
    Irrelevant,
    /// It reports a pause, a task or a stall that had been read before, as where two files overlap.
    Repeated,
    /// The program's own output, or a blank line.
    Foreign,
    /// It looks like the collector's, but is in no known form.
    NotUnderstood,
    Count
};

/// Accounts for every line of a log.
struct LineAccount {
    static constexpr std::size_t mostExamples = 5;

    struct Example {
        /// Counts from 1, through all the text in the order that it was read.
        std::uint64_t line = 0;
        /// Cut short if it is long, and with control characters replaced.
        std::string text;
        bool doubtful = false;
    };

    EnumArray<LineFate, std::uint64_t> lines;
    /// Of the lines not understood, those that could change a total: they speak of a pause, or of lost lines.
    std::uint64_t doubtful = 0;
    /// Of lines not understood. Doubtful ones come first.
    std::vector<Example> examples;

    std::uint64_t total() const;
    /// Counts a line as not understood.
    void addUnknown(std::string_view text, bool isDoubtful);
    /// "1,204 lines: 610 understood, 590 of detail that no figure needs, 4 not understood. None of those
    /// could change a total."
    std::string summary() const;
};

}  // namespace gclab
