#pragma once

#include <span>
#include <string>

#include "core/events/timeline.h"

namespace gclab {

struct SavedRun;

/// The figures of a run that has ended. Outside `host`, they are the same every time it is run.
std::string summaryJson(const Timeline& timeline);
/// An array of the same, each with its `name`.
std::string summariesJson(std::span<const SavedRun> runs);

}  // namespace gclab
