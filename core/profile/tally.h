#pragma once

#include "core/events/snapshot.h"

namespace gclab::profile {

/// Counts one more object.
inline void count(Allocated& tally, Bytes size) {
    ++tally.objects;
    tally.bytes += size;
}

inline void addTo(Allocated& tally, Allocated more) {
    tally.objects += more.objects;
    tally.bytes += more.bytes;
}

}  // namespace gclab::profile
