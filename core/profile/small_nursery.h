#pragma once

#include <optional>

#include "core/simulation/run_request.h"

namespace gclab::profile {

/// A leak shows only between collections. This is a nursery that a run which allocates so much would fill
/// several times. None if the collector takes no such size, or has one already.
std::optional<Assignment> nurseryToFillOften(const RunRequest& request, Bytes allocated);

}  // namespace gclab::profile
