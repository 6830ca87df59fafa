#pragma once

#include "core/events/timeline.h"
#include "core/simulation/run_request.h"

namespace gclab::prediction {

struct LoggedRequest {
    RunRequest request;
    /// The heap grew or shrank, so `heap` is only its usual size.
    bool resized = false;
};

/// The settings of a logged run: those that it tells, and those that its sizes give away. Throws
/// PredictionRefused unless it is of Serial or G1, with heap sizes and a few pauses.
LoggedRequest loggedRequestOf(const Timeline& log);

/// All of the collector's parameters, with the values of a logged workload's request. Throws SettingError.
Settings collectorSettingsFor(const RunRequest& request);

}  // namespace gclab::prediction
