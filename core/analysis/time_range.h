#pragma once

#include "core/events/timeline.h"

namespace gclab {

/// A stretch of model time, never empty.
struct TimeRange {
    ModelTime from{};
    ModelTime to{1};

    ModelTime length() const { return to - from; }
    bool contains(ModelTime time) const { return from <= time && time <= to; }
    /// 0 at `from` and 1 at `to`.
    double fractionAt(ModelTime time) const;
    ModelTime timeAt(double fraction) const;

    /// Multiplies the length by `factor`, down to a microsecond, and leaves `anchor` where it was.
    TimeRange scaled(double factor, ModelTime anchor) const;
    TimeRange shifted(ModelTime distance) const { return {from + distance, to + distance}; }
    /// Moved into `bounds`, and shortened only if it cannot fit.
    TimeRange keptWithin(TimeRange bounds) const;

    bool operator==(const TimeRange&) const = default;
};

/// All of a run. Until it ends this leaves room ahead and grows in steps, so that a chart holds still.
TimeRange wholeRun(const Timeline& timeline);

/// The least of 1, 2 and 5 times a power of ten that is at least `value`, which is positive.
double roundUpToStep(double value);

}  // namespace gclab
