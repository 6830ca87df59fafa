#pragma once

#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/pause_record.h"

namespace gclab {

/// Empty room that lies in pieces among the objects, as a pause left it. It stays 0 under a collector that
/// always compacts.
struct Fragmentation {
    ModelTime time{};
    Bytes wasted;
    /// By objects.
    Bytes used;

    /// The wasted part of both together, from 0 to 1.
    double share() const;
};

/// One for each group of `pauseColumns`: the most that any of its pauses left wasted, and the least in use.
std::vector<Fragmentation> fragmentationColumns(const PauseRecord& record, TimeRange range, int columns);

}  // namespace gclab
