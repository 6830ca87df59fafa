#pragma once

#include <string>

#include <fmt/core.h>

namespace gclab {

/// A JVM's plain log, in which pause n takes n + 1 ms, so that a count and a total show which were read.
struct MadeUpLog {
    int millisecondsApart = 1000;
    bool withUptime = true;

    std::string start() const { return line(3, "Using Serial"); }

    /// From `from` up to `to`, without it.
    std::string pauses(int from, int to) const {
        std::string text;
        for (int id = from; id < to; ++id)
            text += line(
                (id + 1) * millisecondsApart,
                fmt::format("GC({}) Pause Young (Allocation Failure) 19M->4M(61M) {}.000ms", id, id + 1));
        return text;
    }

    std::string whole(int count) const { return start() + pauses(0, count); }

    std::string line(int uptime, const std::string& message) const {
        const std::string time = withUptime ? fmt::format("[{}.{:03}s]", uptime / 1000, uptime % 1000) : "";
        return time + "[info][gc] " + message + '\n';
    }

    /// What `figuresOf` gives for `whole(count)`.
    static std::string figures(int count) {
        return fmt::format("{} in {} ms", count, count * (count + 1) / 2);
    }
};

}  // namespace gclab
