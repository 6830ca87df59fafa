#pragma once

#include <string>

#include "core/events/events.h"

namespace gclab {

/// One pause, as MONO_LOG_LEVEL=debug MONO_LOG_MASK=gc prints it.
std::string monoLogLines(const RunDescription& run, const Pause& pause);

}  // namespace gclab
