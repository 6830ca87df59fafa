#pragma once

#include <string>

#include "core/events/timeline.h"

namespace gclab::app {

/// A few lines on a run that has ended, the first of which say why if it did not finish.
std::string summaryText(const Timeline& timeline, bool verified);

}  // namespace gclab::app
