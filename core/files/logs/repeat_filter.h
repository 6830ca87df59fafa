#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/files/logs/log_line.h"

namespace gclab::logs {

/// A set of hashes in one array. For millions of them it is several times as quick and as small as a set of
/// nodes.
class HashSet {
public:
    /// Returns whether it is new.
    bool insert(std::uint64_t hash);

private:
    std::uint64_t& placeOf(std::uint64_t hash);

    /// A power of two of them, at most half in use. An empty one is 0.
    std::vector<std::uint64_t> places_ = std::vector<std::uint64_t>(64);
    std::size_t count_ = 0;
};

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

    HashSet seen_;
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
