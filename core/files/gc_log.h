#pragma once

#include <string>

#include "core/events/events.h"

namespace gclab {

/// What the modelled runtime would log for one pause: whole lines, with model times.
std::string gcLogLines(const RunDescription& run, const Pause& pause);

}  // namespace gclab
