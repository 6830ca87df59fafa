#pragma once

#include <string>

#include "core/events/timeline.h"

namespace gclab {

/// The figures of a run that has ended. Outside `host`, they are the same every time it is run.
std::string summaryJson(const Timeline& timeline);

}  // namespace gclab
