#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/events/events.h"
#include "core/files/logs/line_account.h"

namespace gclab {

/// Turns the text of a real GC log, HotSpot's or Mono's, into the events of one run or of several.
///
/// A log tells of itself as it goes, so a run's listener hears `RunStarted` first and then again whenever the
/// description has grown. Its lists only grow, so indices stay good.
class LogParser {
public:
    /// Called as each run is found. Those of different containers go on side by side. The listener must last
    /// until that run's `RunEnded`, or the parser's end.
    using ListenerForNextRun = std::function<Listener&()>;

    /// `title` names the log, in descriptions and in errors.
    LogParser(std::string title, const ListenerForNextRun& listenerForNextRun);
    ~LogParser();
    LogParser(const LogParser&) = delete;
    LogParser& operator=(const LogParser&) = delete;

    /// UTF-8, cut anywhere. An unfinished line waits for the rest, so the caller must limit a line's length.
    void feed(std::string_view text);
    /// Between the files of a set: an unfinished line ends here.
    void endFile();
    /// For a file that is still growing: tells the listener all that is known so far.
    void catchUp();
    /// Ends the last run. Throws FileError if there was none, saying what the text is and which flag to use.
    void finish();

    const LineAccount& account() const;
    /// How many runs began with no start of a JVM, only because a time or a number went back.
    std::size_t stepsBack() const;

private:
    class Reader;
    std::unique_ptr<Reader> reader_;
};

/// Where a stretch of log begins, by which rotated files are put in order.
struct LogBeginning {
    /// From 1970, or else from the machine's start: it goes on rising from one run to the next.
    std::optional<std::int64_t> dateNanoseconds;
    std::optional<std::int64_t> uptimeNanoseconds;
    /// The first `GC(n)`.
    std::optional<std::uint64_t> id;
    /// Whether a runtime starts here, before any collection.
    bool startsRun = false;
};

/// `head` is the first few KiB of a file.
LogBeginning beginningOf(std::string_view head);

}  // namespace gclab
