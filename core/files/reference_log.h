#pragma once

#include <string>
#include <vector>

#include "core/events/reference_figures.h"

namespace gclab {

/// HotSpot's `Reference Processing` block, with the first line at the margin: JDK 17's layout for the four
/// phases, JDK 10's for one strength after another. No time is less than the sum of those beneath it.
std::vector<std::string> referenceLogLines(const ReferenceFigures& figures,
                                           const ReferenceBreakdown& breakdown);

}  // namespace gclab
