#pragma once

#include "core/analysis/headline.h"
#include "core/simulation/run_request.h"

namespace gclab {

/// A run, with the work that its pauses were priced for.
struct CountedRun {
    Headline headline;
    EnumArray<Reach, WorkTally> inPauses;
};

/// These throw what a `Simulation` does, and std::runtime_error if the program does not finish.
CountedRun countPauseWork(const RunRequest& request);

/// What the program itself pays for. The interpreter keeps no tally, since it pays for a block at a time. But
/// the time is linear in the prices, so a run with one price a picosecond higher counts that unit. That is
/// exact unless the collector goes by the clock, as G1 does.
WorkTally countProgramWork(const RunRequest& request);

}  // namespace gclab
