#pragma once

#include <memory>
#include <span>
#include <stop_token>

#include "core/replay/lockstep.h"
#include "core/simulation/scenario.h"

namespace gclab {

/// Runs a scenario on the caller's thread, and records it. Throws SettingError or language::CompileError.
std::shared_ptr<const Replay> replayOf(const Scenario& scenario, const std::stop_token& stop = {});
/// The same for one side or two.
Lockstep lockstepOf(std::span<const Scenario> sides, const std::stop_token& stop = {});

}  // namespace gclab
