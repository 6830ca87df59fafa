#pragma once

#include <vector>

#include "core/simulation/run_request.h"

// How the user's settings follow a change of one value, of the collector or of the program.

namespace gclab::ui {

/// With `assignment` last, in the place of any of its key.
std::vector<Assignment> withAssignment(std::vector<Assignment> settings, const Assignment& assignment);
/// Drops the user's settings one by one, each time the one that is complained of, until the rest are allowed.
void dropRefusedSettings(RunRequest& request);
/// An edited program may lack a parameter that the user had set.
void dropUnknownSettings(RunRequest& request);
/// Of the settings that the user brings from another program, keeps those that this one allows and leaves
/// open.
void yieldToWorkload(RunRequest& request);

}  // namespace gclab::ui
