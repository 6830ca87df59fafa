#pragma once

#include <cstdint>
#include <vector>

#include "core/profile/stop_poll.h"

namespace gclab::profile {

struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

/// For each node, the nearest other one that every path to it from node 0 goes through; 0 for node 0. Every
/// node must be reachable from there. It takes O(E log N) steps, and does not recurse.
std::vector<std::uint32_t> immediateDominators(std::uint32_t nodeCount, std::vector<Edge> edges,
                                               const StopPoll& poll);

}  // namespace gclab::profile
