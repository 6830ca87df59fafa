#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/files/logs/log_parser.h"
#include "core/files/logs/log_watch.h"

namespace gclab {

/// Reads a log as `openLog` does, but to listeners, and then goes on reading as its newest file grows and is
/// rotated. It starts no thread: call `poll` a few times a second, from one thread at a time.
class LogFollower {
public:
    /// Reads nothing yet.
    LogFollower(std::vector<std::string> paths, const LogParser::ListenerForNextRun& listenerForNextRun);
    ~LogFollower();
    LogFollower(const LogFollower&) = delete;
    LogFollower& operator=(const LogFollower&) = delete;

    /// Reads all that is there the first time, and after that what is new, and tells the listeners. Returns
    /// whether there was any. Once the watch has stopped it, or it has thrown FileError, poll no more.
    bool poll(const LogWatch& watch = {});
    /// After a poll: false if the log is compressed or came through a pipe, so that no more will come.
    bool canGrow() const;
    /// Ends the last run. Throws FileError if there was none, saying what the text is instead.
    void finish();

    const LineAccount& account() const;
    /// As in `OpenedLog`. The last file is the one being read.
    const std::vector<std::string>& files() const;
    const std::vector<std::string>& notes() const;
    bool isJumbled() const;

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace gclab
