#pragma once

#include <string>
#include <vector>

#include "core/tuning/sweep.h"

namespace gclab {

/// The `service` workload, cut down to a few hundredths of a second.
inline RunRequest smallService(const Variation& settings = {}) {
    return requestFor({.workload = *findBuiltInWorkload("service"),
                       .settings = {{"requests", "12000"}, {"live", "3"}, {"lifetime", "500"}}},
                      settings);
}

inline std::vector<Axis> axesOf(const std::vector<std::string>& texts,
                                const RunRequest& base = smallService()) {
    return parseAxes(base, texts);
}

}  // namespace gclab
