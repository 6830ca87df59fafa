#pragma once

#include <cstdint>
#include <optional>
#include <unordered_set>

#include "core/files/logs/log_line.h"

namespace gclab::logs {

/// Tells a result that has been read before, where files overlap or text was pasted twice, from a new one. It
/// keeps a hash of each.
///
/// Two runs of one program can log the same line by chance, so a hash also covers the first lines of its run.
class RepeatFilter {
public:
    /// For the line that names the collector.
    void startRun(const LogLine& line);
    /// For any other line that is no result.
    void addToHeading(const LogLine& line) {
        if (inHeading_)
            mixIntoRun(line);
    }
    /// Remembers the result. One that `mayRecur` is a repeat only where the log has gone back.
    bool isRepeat(const LogLine& line, bool mayRecur);

private:
    void mixIntoRun(const LogLine& line);

    std::unordered_set<std::uint64_t> seen_;
    std::uint64_t run_ = 0;
    bool inHeading_ = false;
    /// Of the last result, without its time.
    std::uint64_t lastMessage_ = 0;
    /// Of the last result that was new.
    std::optional<Instant> latestTime_;
    std::uint64_t latestId_ = 0;
    bool repeating_ = false;
};

}  // namespace gclab::logs
