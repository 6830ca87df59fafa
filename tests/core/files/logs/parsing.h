#pragma once

#include <deque>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/timeline.h"
#include "core/files/logs/log_parser.h"

namespace gclab {

/// `samples/remake` shows how they were made.
inline std::string sampleLog(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{GCLAB_SOURCE_DIR "/tests/core/files/logs/samples/" + name + ".log"}.rdbuf();
    return text.str();
}

/// A parser, and the runs that it has found.
struct ParsedLog {
    ParsedLog() = default;
    explicit ParsedLog(std::string_view text) {
        parser.feed(text);
        parser.finish();
    }

    const Timeline& run() const { return runs.at(0); }
    const RunDescription& description() const { return run().description(); }
    const LogOrigin& origin() const { return description().log.value(); }
    Pause pause(std::uint64_t index) const { return run().pauses().at(index); }
    std::string kindOf(std::uint64_t index) const {
        return description().terms.kinds.at(pause(index).kind).name;
    }
    const Term& causeOf(std::uint64_t index) const {
        return description().terms.causes.at(pause(index).cause);
    }
    std::uint64_t lines(LineFate fate) const { return parser.account().lines[fate]; }

    /// Of every run.
    std::vector<Pause> pauses() const {
        std::vector<Pause> all;
        for (const Timeline& one : runs)
            for (std::uint64_t index = 0; index < one.pauses().count(); ++index)
                all.push_back(one.pauses().at(index));
        return all;
    }

    std::deque<Timeline> runs;
    LogParser parser{"gc.log", [this]() -> Listener& { return runs.emplace_back(); }};
};

/// `change` is given each line without its end.
inline std::string withEachLine(const std::string& text,
                                const std::function<std::string(const std::string&)>& change) {
    std::istringstream lines{text};
    std::string changed;
    for (std::string line; std::getline(lines, line);)
        changed += change(line) + '\n';
    return changed;
}

inline std::string replacing(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t place = text.find(old); place != std::string::npos;
         place = text.find(old, place + with.size()))
        text.replace(place, old.size(), with);
    return text;
}

inline std::vector<ModelTime> durationsOf(const ParsedLog& log) {
    std::vector<ModelTime> durations;
    for (const Pause& pause : log.pauses())
        durations.push_back(pause.duration);
    return durations;
}

/// Every sample of HotSpot's that has pauses, with few of the outputs that are of one run.
inline const std::vector<std::string> hotSpotSamples{"jdk9-g1",
                                                     "jdk10-g1-references",
                                                     "jdk11-serial",
                                                     "jdk11-cms",
                                                     "jdk17-serial-ages",
                                                     "jdk17-g1",
                                                     "jdk17-g1-bare",
                                                     "jdk17-zgc",
                                                     "jdk21-parallel",
                                                     "jdk21-shenandoah",
                                                     "jdk25-g1",
                                                     "jdk25-zgc-generational",
                                                     "jdk25-shenandoah-generational"};

}  // namespace gclab
