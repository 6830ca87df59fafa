#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/simulation/run_request.h"

namespace gclab::ui {

/// Runs the window until it is closed, and returns the exit status. A request starts playing at once. With
/// none, the opening workload plays for about a minute, unless saved files or a lesson can be opened in its
/// place.
int showWindow(int argc, char** argv, std::optional<RunRequest> request,
               const std::vector<std::string>& savedFiles);

}  // namespace gclab::ui
