#pragma once

#include <optional>

#include "core/files/logs/open_log.h"
#include "core/tuning/prediction/log_model.h"

namespace gclab {

/// Why not to predict from a run of this log that the user did not choose. None if any run will do.
inline std::optional<PredictionRefused> refusalOfUnchosenRun(const OpenedLog& log) {
    if (!log.isJumbled)
        return std::nullopt;
    return PredictionRefused{"The log's lines are out of order, so none of its runs stands for a whole JVM.",
                             "Give the lines of one JVM, oldest first, or choose a run: from the window's "
                             "list of runs, or with --run."};
}

}  // namespace gclab
