#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/files/logs/log_line.h"
#include "core/files/logs/log_parser.h"
#include "core/files/logs/run_recorder.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {

/// Reads the lines that Mono's SGen logs. They have no times and no numbers, so a log is taken as one run.
class SgenReader {
public:
    SgenReader(std::string title, LogParser::ListenerForNextRun listenerForNextRun);

    Verdict read(std::string_view message);
    void catchUp();
    void finish();

private:
    struct Collection {
        std::string_view kind;
        std::string cause;
        Reach reach = Reach::Young;
        ModelTime time{};
        /// For how long the program was stopped. Of the collections in one stop, at most one tells it.
        std::optional<ModelTime> stopped;
        Bytes promoted;
        std::optional<SpaceUsage> old;
        SpaceUsage large;
        bool startsCycle = false;
    };

    static std::optional<Collection> collectionIn(Scanner rest, Reach reach, bool concurrent);
    Verdict readEntry(Scanner rest);
    Verdict readSweep(Scanner rest);
    void add(Collection collection);
    RunRecorder& run();
    void release();
    void endRun();

    std::string title_;
    LogParser::ListenerForNextRun listenerForNextRun_;
    std::optional<RunRecorder> run_;
    /// The latest collection, to which the next lines may add.
    std::optional<Collection> held_;
    /// From a sweep that was logged before its collection.
    std::optional<SpaceUsage> swept_;
    HeapUsage usage_{};
    std::uint64_t count_ = 0;
};

}  // namespace gclab::logs
