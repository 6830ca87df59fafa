#pragma once

#include "core/collectors/parts/card_table.h"
#include "core/settings/settings.h"

namespace gclab::serial {

/// The sizes of the spaces, rounded as HotSpot rounds them.
struct Geometry {
    /// Throws SettingError if the settings leave too small an old space.
    static Geometry of(const Settings& settings);

    Bytes total() const { return eden + survivor * 2 + old; }

    Bytes eden;
    /// Each of the two.
    Bytes survivor;
    Bytes old;
    /// An idle JVM's own objects. They are not simulated, yet they take this much of the old space's room.
    Bytes runtimeObjects;
    /// With less room than this in the old space, a young collection is followed by a full one.
    Bytes leastOldRoom;
    CardGrid cards;
};

}  // namespace gclab::serial
