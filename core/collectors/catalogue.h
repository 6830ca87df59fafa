#pragma once

#include <span>

#include "core/heap/collector.h"

namespace gclab {

/// Every collector, the default first. docs/adding-a-collector.md says how to add one.
std::span<const CollectorInfo> collectors();

}  // namespace gclab
