#pragma once

#include <cstdint>

#include "core/events/reference_figures.h"

namespace gclab {

/// How the time of one pass over some references fell to its workers.
struct WorkerSpread {
    ModelTime least{};
    ModelTime mean{};
    ModelTime most{};
    ModelTime sum{};
    std::uint64_t references = 0;
    bool operator==(const WorkerSpread&) const = default;
};

WorkerSpread spreadOf(const ReferenceBreakdown::Pass& pass);

}  // namespace gclab
