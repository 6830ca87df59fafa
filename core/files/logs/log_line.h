#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/files/logs/decorations.h"

namespace gclab::logs {

/// A line, taken apart.
struct LogLine {
    Decorations decorations;
    /// The n of `GC(n)`.
    std::optional<std::uint64_t> id;
    /// With its indent.
    std::string_view message;

    /// Whether it is surely the collector's.
    bool isCollectors() const { return id || decorations.tags != Tags::Unknown; }
};

/// What a reader made of a line. These are the fates of LineFate, with the doubtful lines apart.
enum class Verdict : std::uint8_t { Understood, Irrelevant, Repeated, Foreign, Unknown, Doubtful };

/// Finds the runtime's message in a line, whatever a container or the program has put before it.
class LineSplitter {
public:
    /// The result is good until the next call, and while `text` lasts.
    const LogLine& split(std::string_view text);
    /// If that line was cut short and another written on its end, the other. Otherwise empty.
    std::string_view gluedLine() const { return glued_; }

private:
    bool splitAtStart(std::string_view text);
    void search(std::string_view text);
    void cutOffGluedLine();

    LogLine line_;
    std::string_view glued_;
    /// All that stood before the last message. Most lines repeat it, and so need no reading.
    std::string prefix_;
    /// The text of a line that came wrapped in JSON.
    std::string unwrapped_;
};

}  // namespace gclab::logs
