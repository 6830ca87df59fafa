#pragma once

#include "core/settings/units.h"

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

}  // namespace gclab
