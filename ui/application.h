#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/simulation/run_request.h"

namespace gclab::ui {

/// Runs the window until it is closed, and returns the exit status. A request starts playing at once. With
/// none, the opening workload plays for about a minute, unless saved files, logs or a lesson can be opened in
/// its place. Only logs may have settings `toPredict`.
int showWindow(int argc, char** argv, std::optional<RunRequest> request,
               const std::vector<std::string>& files, const std::vector<Assignment>& toPredict);

}  // namespace gclab::ui
