#include "app/progress_line.h"

#include <cstdio>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

namespace gclab::app {
namespace {

constexpr std::chrono::seconds firstProgress{1};
constexpr std::chrono::milliseconds betweenProgress{100};
constexpr std::string_view clearLine = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine()
    : onTerminal_{isatty(STDERR_FILENO) != 0},
      sharedWithOutput_{onTerminal_ && isatty(STDOUT_FILENO) != 0},
      due_{std::chrono::steady_clock::now() + firstProgress} {}

bool ProgressLine::fallsDue() {
    if (std::chrono::steady_clock::now() < due_)
        return false;
    due_ = std::chrono::steady_clock::now() + betweenProgress;
    std::fflush(stdout);
    return onTerminal_ && !outputEndsMidLine_;
}

void ProgressLine::show(std::string_view text) {
    fmt::print(stderr, "{}{} (Ctrl+C stops)", clearLine, text);
    shown_ = true;
}

void ProgressLine::update(const Timeline& timeline, ModelTime now) {
    if (fallsDue())
        show(fmt::format("{} of model time, {} pauses, {} in use", formatTime(now),
                         formatCount(timeline.pauses().count()),
                         formatBytes(totalUsed(timeline.samples().back().usage))));
}

void ProgressLine::update(const LogProgress& progress) {
    if (fallsDue())
        show(fmt::format("{} {}{}", progress.unpacking ? "Unpacked" : "Read",
                         formatBytes(Bytes{progress.bytesDone}),
                         progress.bytesInAll == 0 ? "" : " of " + formatBytes(Bytes{progress.bytesInAll})));
}

void ProgressLine::makeWayFor(std::string_view output) {
    if (sharedWithOutput_ && !output.empty()) {
        erase();
        outputEndsMidLine_ = !output.ends_with('\n');
    }
}

void ProgressLine::erase() {
    if (std::exchange(shown_, false))
        std::fputs(clearLine.data(), stderr);
}

}  // namespace gclab::app
