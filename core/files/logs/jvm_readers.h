#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/files/logs/hotspot_reader.h"

namespace gclab::logs {

/// A reader for each JVM that writes to a log, since the lines of several containers can come interleaved.
class JvmReaders {
public:
    JvmReaders(std::string title, LogParser::ListenerForNextRun listenerForNextRun);

    /// `writer` is from `writerNamedIn`. A line that names no JVM goes to the reader of the line before.
    HotSpotReader& readerOf(std::string_view writer, const LogLine& line) {
        if (!writer.empty())
            turnTo(writer, line);
        return *current_;
    }

    std::deque<HotSpotReader>& all() { return readers_; }
    const std::deque<HotSpotReader>& all() const { return readers_; }

private:
    void turnTo(std::string_view writer, const LogLine& line);

    std::string title_;
    LogParser::ListenerForNextRun listenerForNextRun_;
    std::deque<HotSpotReader> readers_;
    HotSpotReader* current_;
    std::map<std::string, HotSpotReader*, std::less<>> byWriter_;
    /// The writer of the only line so far that has one. If the text begins in mid-line, it may be cut short.
    std::string loneWriter_;
};

}  // namespace gclab::logs
