#pragma once

#include <cstddef>

#include "core/settings/units.h"

namespace gclab {

/// Says when the next item of a ThinnedSeries falls due. The interval doubles whenever the series would
/// halve, so the items stay evenly spaced, and a long run takes hardly more of them than a short one.
class Cadence {
public:
    Cadence(ModelTime interval, std::size_t budget) : interval_{interval}, budget_{budget} {}

    ModelTime due() const { return due_; }

    /// Notes that an item was taken at `time`.
    void taken(ModelTime time) {
        if (kept_++ == budget_) {
            kept_ = budget_ / 2 + 1;
            interval_ *= 2;
        }
        due_ = (time / interval_ + 1) * interval_;
    }

private:
    ModelTime interval_;
    std::size_t budget_;
    std::size_t kept_ = 0;
    ModelTime due_{};
};

}  // namespace gclab
