#pragma once

#include "core/simulation/run_request.h"

// A collector models Mono or HotSpot, whose object sizes and costs differ. Both of these throw SettingError.

namespace gclab {

inline bool modelsMono(const RunRequest& request) {
    return collectorFor(request).costTable == CostTableId::Mono;
}

/// The key `costs` can give a collector the table of the other runtime.
inline bool hasCostsOfMono(const RunRequest& request) {
    return costTableIdFor(request) == CostTableId::Mono;
}

}  // namespace gclab
