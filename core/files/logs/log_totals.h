#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/files/logs/open_log.h"

namespace gclab {

/// The figures that can be summed over a log's runs.
struct LogTotals {
    std::uint64_t pauses = 0;
    std::uint64_t young = 0;
    std::uint64_t full = 0;
    /// Many runs together can outlast what a ModelTime holds.
    double pauseMilliseconds = 0;
    ModelTime longest{};
};

LogTotals totalsOf(const std::vector<LoggedRun>& runs);

/// Something that a run's log does not hold, and could.
struct MissingData {
    /// "phases"
    std::string_view name;
    /// What to start the runtime with.
    std::string_view option;
};

std::vector<MissingData> missingFrom(const RunDescription& run);

/// Whether the log tells how the run's time was divided between the program and its pauses.
bool tellsThroughput(const Timeline& run);

}  // namespace gclab
