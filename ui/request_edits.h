#pragma once

#include "core/simulation/run_request.h"

// How the user's settings follow a change of the collector or of the program.

namespace gclab::ui {

/// Drops the user's settings one by one, each time the one that is complained of, until the rest are allowed.
void dropRefusedSettings(RunRequest& request);
/// An edited program may lack a parameter that the user had set.
void dropUnknownSettings(RunRequest& request);
/// Of the settings that the user brings from another program, keeps those that this one allows and leaves
/// open.
void yieldToWorkload(RunRequest& request);

}  // namespace gclab::ui
