#pragma once

#include "core/settings/settings.h"

namespace gclab::serial {

/// The sizes of the spaces, rounded as HotSpot rounds them.
struct Geometry {
    /// An idle JVM's own objects. They are not simulated, yet they take this much of the old space's room.
    static constexpr Bytes runtimeObjects = 450_KiB;

    /// Throws SettingError if the settings leave too small an old space.
    static Geometry of(const Settings& settings);

    Bytes total() const { return eden + survivor * 2 + old; }

    Bytes eden;
    /// Each of the two.
    Bytes survivor;
    Bytes old;
};

}  // namespace gclab::serial
