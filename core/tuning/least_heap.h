#pragma once

#include <optional>
#include <vector>

#include "core/tuning/runner.h"

namespace gclab {

/// Just above its least heap a program may do little but collect, for hours. So the search gives up on a run
/// that takes this many times as long as one with room.
inline constexpr int slowestWorthWaitingFor = 50;

/// The heap sizes that searches try, rising: multiples of 2 MiB, at most 2 MiB or 3% apart.
std::vector<Bytes> heapLadder(const ParameterInfo& heap);

struct LeastHeap {
    /// None if no heap would do, or if the search was stopped.
    std::optional<Bytes> size;
    /// The runs in 1, 1.25, 1.5, 2, 3, 4 and 6 times that: time against space. The multiple of one is
    /// `figures.heap` over `size`.
    std::vector<Point> curve;
    /// The runs that found it, by rising heap.
    std::vector<Point> probes;

    bool operator==(const LeastHeap&) const = default;
};

/// The rung of `heapLadder` in which the program finishes, and below which it does not. `fixed` is part of
/// every point: a collector, say.
LeastHeap findLeastHeap(Runner& runner, const Variation& fixed = {});

}  // namespace gclab
