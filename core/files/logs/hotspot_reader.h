#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/files/logs/heading.h"
#include "core/files/logs/hotspot_run.h"
#include "core/files/logs/log_line.h"
#include "core/files/logs/log_parser.h"
#include "core/files/logs/pause_details.h"
#include "core/files/logs/repeat_filter.h"

namespace gclab::logs {

/// Reads the lines of HotSpot's unified log, and decides where one run ends and the next begins.
///
/// Only a result changes a run: the line that ends a pause, a task or a stall. Headings and details wait
/// here for the next one, which shows whether they were new or repeated, and whose they are.
class HotSpotReader {
public:
    HotSpotReader(std::string title, LogParser::ListenerForNextRun listenerForNextRun);

    Verdict read(const LogLine& line);
    /// The next line may have lost its beginning, or have other decorators.
    void endFile() { decorated_ = false; }
    void countDoubtfulLine();
    void catchUp();
    void finish();
    /// As in LogParser.
    std::size_t stepsBack() const { return stepsBack_; }

private:
    struct Draft {
        std::optional<std::uint64_t> id;
        PauseDetails details;
    };

    Verdict readNumbered(const LogLine& line, std::uint64_t id);
    Verdict readUnnumbered(const LogLine& line);
    Verdict readPause(const LogLine& line, std::uint64_t id, std::string_view text, Generation generation);
    Verdict readWork(const LogLine& line, std::string_view text);
    Verdict readStall(const LogLine& line, StallKind kind, std::optional<ModelTime> duration);
    Verdict readProcessorTime(std::uint64_t id, Scanner rest);
    Verdict readAllocated(Scanner rest, Generation generation);
    bool readExit(const LogLine& line);
    Verdict readRemark(const LogLine& line, std::string_view text);
    void announce(const LogLine& line, CollectorName collector);

    PauseDetails& detailsOf(std::uint64_t id);
    PauseDetails takeDetailsOf(std::uint64_t id);
    bool isRepeat(const LogLine& line, bool canRecur);
    HotSpotRun& runFor(const Stamp& stamp, bool goesBack = false);
    HotSpotRun& startRun();
    void endRun();

    std::string title_;
    LogParser::ListenerForNextRun listenerForNextRun_;
    std::optional<HotSpotRun> run_;
    RepeatFilter repeats_;
    std::size_t stepsBack_ = 0;
    /// Whether the runtime's last line had decorations, in which case lines with none are the program's.
    bool decorated_ = false;

    // What waits for the next result.
    Heading heading_;
    /// When the heading named its collector.
    std::optional<Stamp> start_;
    /// By the low bits of their numbers. Few pauses are ever under way at once.
    std::array<Draft, 4> drafts_;
    bool promotionFailed_ = false;
    std::uint64_t doubtfulLines_ = 0;
    /// Why the cycles that are under way began.
    std::string minorCause_;
    std::string majorCause_;
    Bytes allocatedInCycle_;
};

}  // namespace gclab::logs
