#pragma once

#include <optional>

#include "core/simulation/run_request.h"

namespace gclab::ui {

/// Runs the window until it is closed, and returns the exit status. A request starts playing at once. With
/// none, the opening workload plays for about a minute.
int showWindow(int argc, char** argv, std::optional<RunRequest> request);

}  // namespace gclab::ui
