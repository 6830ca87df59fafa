#pragma once

#include <vector>

#include "core/profile/dominators.h"
#include "core/profile/profiler.h"
#include "core/profile/site_table.h"
#include "core/vm/machine.h"

namespace gclab::profile {

/// A LiveHeap that lacks its dominators, retained sizes and retainers, with what they are worked out from.
struct HeapGraph {
    LiveHeap heap;
    std::vector<Edge> edges;
};

/// Walks from the roots, breadth first, and changes nothing. No pause may be under way. Throws ProfileError
/// past a limit.
HeapGraph readHeap(const vm::Machine& machine, const SiteTable& table, const Limits& limits,
                   const StopPoll& poll);

}  // namespace gclab::profile
