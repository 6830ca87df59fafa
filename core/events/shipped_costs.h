#pragma once

#include <string_view>

namespace gclab {

/// The text of costs.txt, which the build compiles in.
extern const std::string_view shippedCostText;

}  // namespace gclab
