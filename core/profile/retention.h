#pragma once

#include <vector>

#include "core/profile/dominators.h"
#include "core/profile/memory_profile.h"

namespace gclab::profile {

/// Works out the heap's dominators, retained sizes and retainers, and then the `retained` and `example` of
/// each site and type. The sites and types must be there, with what is live.
void analyseRetention(MemoryProfile& profile, std::vector<Edge> edges, const StopPoll& poll);

}  // namespace gclab::profile
