#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/tuning/goal.h"
#include "core/tuning/runner.h"

namespace gclab {

/// What a search changes unless it is told otherwise: the collector's main parameters, less those that the
/// user has set. A goal that mentions memory frees the heap even so.
std::vector<std::string> keysToSearch(const RunRequest& request, const Goal& goal);

/// Changes the parameters `keys` in search of the goal, and gives every point that it tried, in an order that
/// is always the same. `bestOf`, `judge` and `frontOf` read the answer from them, as they do from a sweep's.
/// The search is local: it takes some tens of runs, and a sweep of everything might do better. `fixed` is
/// part of every point: a collector, say. Throws SettingError for an unknown key.
std::vector<Point> searchForGoal(Runner& runner, const Goal& goal, std::span<const std::string> keys,
                                 const Variation& fixed = {});

}  // namespace gclab
