#pragma once

#include "core/analysis/headline.h"
#include "core/simulation/run_request.h"

namespace gclab {

/// A run, with the work that its pauses were charged for.
struct CountedRun {
    Headline headline;
    EnumArray<Reach, WorkTally> inPauses;
};

/// Throws what a `Simulation` does, and std::runtime_error if the program does not finish.
CountedRun countWork(const RunRequest& request);

}  // namespace gclab
