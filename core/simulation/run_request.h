#pragma once

#include <string>
#include <vector>

#include "core/heap/collector.h"
#include "core/simulation/workload.h"

namespace gclab {

/// Everything that decides a run.
struct RunRequest {
    Workload workload;
    /// The user's own, `collector` among them. A later one wins.
    std::vector<Assignment> settings;
    std::vector<std::string> arguments;
    bool verify = false;
};

/// Throws SettingError.
const CollectorInfo& collectorFor(const RunRequest& request);

/// The parameters of the collector, the workload and the run, in that order: defaults, then the workload's
/// settings, then the user's. Throws SettingError.
Settings settingsFor(const RunRequest& request);

}  // namespace gclab
