#pragma once

#include <chrono>
#include <string_view>

#include "core/events/timeline.h"
#include "core/files/logs/log_watch.h"

namespace gclab::app {

/// One line on stderr that is rewritten during a long run or read. It shows only on a terminal.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { erase(); }

    /// Cheap enough to call often. It also flushes stdout now and then, so that a pipe sees output as it
    /// comes.
    void update(const Timeline& timeline, ModelTime now);
    void update(const LogProgress& progress);
    /// Call before the program's text goes to stdout, which may be the same terminal.
    void makeWayFor(std::string_view output);
    void erase();

private:
    /// Whether to show the line now.
    bool fallsDue();
    void show(std::string_view text);

    bool onTerminal_;
    bool sharedWithOutput_;
    bool shown_ = false;
    bool outputEndsMidLine_ = false;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace gclab::app
