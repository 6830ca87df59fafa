#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/events/enum_array.h"
#include "core/settings/units.h"

namespace gclab {

enum class LoggedRuntime : std::uint8_t { HotSpot, Mono };

/// What a real log may hold or lack, depending on the options that it was written with.
enum class LogData : std::uint8_t {
    /// When things happened. Without it the pauses are laid end to end, and so rates, throughput and
    /// utilisation mean nothing.
    Clock,
    Pauses,
    /// The heap in use, as a whole.
    Heap,
    /// The heap by space, and so what was promoted. Without it there is one space, called "heap".
    Spaces,
    /// Without them a pause is one phase, called "pause".
    Phases,
    References,
    Ages,
    ProcessorTime,
    ConcurrentWork,
    Stalls,
    Count
};

/// What is known of a run that was read from a real runtime's log. Its times are measured ones.
struct LogOrigin {
    LoggedRuntime runtime = LoggedRuntime::HotSpot;
    /// "17.0.15+6". Empty if the log does not say.
    std::string version;
    EnumArray<LogData, bool> holds;
    /// Whether the log has the runtime's first lines. If not, the run's time counts from the first it has.
    bool fromStart = false;
    /// How long the runtime had been up at the run's time 0.
    std::uint64_t uptimeMilliseconds = 0;
    /// The run's time 0, from 1970 in UTC. This and the next three are 0 if the log does not say.
    std::uint64_t dateMilliseconds = 0;
    /// `-Xms` and `-Xmx`.
    Bytes initialHeap;
    Bytes maximumHeap;
    std::uint32_t processors = 0;
    /// Those that ended. ZGC and Shenandoah collect in these, and their pauses are only steps of them.
    std::uint64_t concurrentCycles = 0;
    /// Lines of this run that were not understood, and that could change a total.
    std::uint64_t doubtfulLines = 0;
};

/// What a real log tells of a pause, and a simulation does not.
struct LoggedFigures {
    /// The n of `GC(n)`. Mono's collections are numbered as they come.
    std::uint64_t id = 0;
    /// Summed over the threads, and logged to a hundredth of a second.
    ModelTime user{};
    ModelTime system{};
    /// 0 if the log does not say.
    std::uint32_t workers = 0;
    /// How many spaces the log gave figures for. With none, only the totals of `before` and `after` are the
    /// log's, in whole MiB, and they are divided as the pause before left them.
    std::uint32_t spaces = 0;
    bool operator==(const LoggedFigures&) const = default;
};

/// "HotSpot 17.0.15+6", or "Mono".
std::string runtimeNameOf(const LogOrigin& log);

/// What to start the runtime with, so that its log holds `data`: "-Xlog:gc*,gc+age=trace". Empty if this
/// runtime or collector never logs it. `collector` is `RunDescription::collector`.
std::string_view optionThatLogs(LogData data, LoggedRuntime runtime, std::string_view collector);

}  // namespace gclab
