#pragma once

#include <vector>

#include "core/settings/settings.h"
#include "core/tuning/prediction/demography.h"
#include "core/tuning/prediction/observations.h"

namespace gclab::prediction {

/// A program that could have written the log.
struct Explanation {
    Demography demography;
    /// Along the allocation clock.
    Series live;
};

/// A log shows survival only at the ages at which its collections looked, so many programs could have written
/// it. This weighs some hundreds by how well they explain it (importance sampling), and gives a few that span
/// the likely ones, from the shortest lives to the longest. The same log always gives the same ones.
std::vector<Explanation> explain(const Observations& seen, const Settings& logged);

}  // namespace gclab::prediction
