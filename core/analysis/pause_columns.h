#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/pause_record.h"

namespace gclab {

/// The pauses that touch `range`, in order, in at most one group for each of `columns` equal parts of it.
/// A group goes by where it starts, and where pauses are dense it may run on for a few columns more.
std::vector<PauseTotals> pauseColumns(const PauseRecord& record, TimeRange range, int columns);

/// The kept pause that somebody pointing at `time` means: the longest within `tolerance`, else the nearest.
std::optional<std::uint64_t> pauseNear(const PauseRecord& record, ModelTime time, ModelTime tolerance);

/// The last kept pause up to `pause` that aged its survivors, or none if that was long before.
std::optional<std::uint64_t> lastAgeingPause(const PauseRecord& record, std::uint64_t pause);

}  // namespace gclab
