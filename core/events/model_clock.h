#pragma once

#include "core/events/cost_table.h"
#include "core/settings/units.h"

namespace gclab {

/// A run's time. It moves only when work is done, so it is the same on every computer.
class ModelClock {
public:
    explicit ModelClock(const CostTable& costs) : costs_{costs} {}

    ModelTime now() const { return now_; }
    const CostTable& costs() const { return costs_; }
    void advance(ModelTime time) { now_ += time; }

private:
    CostTable costs_;
    ModelTime now_{};
};

}  // namespace gclab
