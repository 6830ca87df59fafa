#pragma once

#include <vector>

#include "core/heap/collector.h"

namespace gclab {

/// Those of a collector's parameters whose effect can be predicted from a real log. Their sizes go beyond
/// what can be simulated, and none is scaled down. Empty unless the collector is Serial or G1.
std::vector<ParameterInfo> predictableParametersOf(const CollectorInfo& collector);

}  // namespace gclab
