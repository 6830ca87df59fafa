#pragma once

#include <optional>

#include "core/analysis/time_range.h"
#include "core/events/timeline.h"

namespace gclab {

/// The figures of a stretch of a run. A pause belongs to the range in which it starts.
struct RangeFigures {
    /// Of the part of the range that the run has reached.
    ModelTime length{};
    /// Within the range: a pause that crosses an end counts in part.
    ModelTime paused{};
    PauseTotals pauses;
    /// Good to three significant digits. None with no pauses.
    std::optional<ModelTime> median;
    std::optional<ModelTime> p90;
    std::optional<ModelTime> p99;
    Bytes allocated;
    /// In use after the range's last full collection. If it has none, this is only an upper bound: the least
    /// in use after a pause in its second half, or else in its first. None with no pauses.
    std::optional<Bytes> liveSize;
    bool liveSizeIsUpperBound = false;

    /// The program's share of the time, from 0 to 1.
    double throughput() const;
    /// In bytes for each second of model time, pauses included.
    double allocationRate() const;
    double promotionRate() const;
};

RangeFigures figuresOf(const Timeline& timeline, TimeRange range);

/// Of the pauses that start in `range`. Folded ones go by where their bucket starts.
PauseTotals pausesIn(const PauseRecord& record, TimeRange range);

}  // namespace gclab
