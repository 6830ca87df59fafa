#pragma once

#include <span>

#include "core/heap/collector.h"

namespace gclab {

/// Every collector, the default first.
std::span<const CollectorInfo> collectors();

}  // namespace gclab
