#pragma once

#include <QPlainTextEdit>
#include <cstdint>
#include <string>

#include "core/events/timeline.h"

namespace gclab::ui {

/// Text that grows with a run. Positions count in the source's own units, such as bytes or pauses.
struct LogSource {
    std::uint64_t (*end)(const Timeline&);
    std::string (*since)(const Timeline&, std::uint64_t position);
    /// The most that can be laid out within a frame.
    std::uint64_t perUpdate;
    /// The most that is shown once the run is at rest.
    std::uint64_t capacity;
};

/// Follows the end of a log. A run that writes faster than anybody could read shows only its last lines,
/// and the lines before them are filled in when it rests.
class LogPane : public QPlainTextEdit {
public:
    static constexpr int lineLimit = 3000;
    static constexpr int longestLine = 500;

    explicit LogPane(LogSource source);

    void follow(const Timeline& timeline, bool running);
    /// For a new run.
    void rewind();

private:
    void append(const QString& text);
    void keepEndInView();

    LogSource source_;
    std::uint64_t position_ = 0;
    bool skipped_ = false;
    /// Until the user scrolls back.
    bool following_ = true;
    /// A line's end is held back until more follows, or the last line in view would be blank.
    bool owesLineEnd_ = false;
    int column_ = 0;
};

}  // namespace gclab::ui
