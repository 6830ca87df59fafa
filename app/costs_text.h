#pragma once

#include <string>

#include "core/files/saved_file.h"

namespace gclab::app {

/// What to know before comparing a study's model times: a file of costs, and runs that model two runtimes.
/// Empty if there is neither.
std::string costsText(const SavedTuning& study);

}  // namespace gclab::app
