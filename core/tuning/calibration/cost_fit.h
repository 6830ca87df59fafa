#pragma once

#include <span>

#include "core/events/cost_table.h"

namespace gclab {

/// Some work, and how long a real runtime took over it.
struct Timing {
    WorkTally work;
    ModelTime real{};
    /// How much its error counts, beside the others'.
    double weight = 1;
};

/// The costs that explain the timings with the least relative error. A few timings that no costs explain
/// do not spoil the rest. A cost that the timings hardly tell stays near `guess`, scaled for the speed of
/// the computer; those that are `held`, or of work that is done in the background or not at all, stay as they
/// are.
CostTable fitCosts(std::span<const Timing> timings, const CostTable& guess, std::span<const Work> held = {});

}  // namespace gclab
