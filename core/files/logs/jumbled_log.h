#pragma once

#include "core/tuning/prediction/log_model.h"

namespace gclab {

/// Why not to predict from a `SavedRun` that is a scrap, unless the user has chosen it.
inline PredictionRefused refusalOfScrap() {
    return {"The log's lines are out of order, so none of its runs stands for a whole JVM.",
            "Give the lines of one JVM, oldest first, or choose a run: from the window's list of the log's "
            "runs, or with --run."};
}

}  // namespace gclab
