#pragma once

#include "core/tuning/prediction/log_model.h"

namespace gclab {

/// Why not to predict from a `SavedRun` that is a scrap, unless the user has chosen it.
inline PredictionRefused refusalOfScrap() {
    return {"The log's lines are out of order, so none of its runs stands for a whole JVM.",
            "Give the lines of one JVM, oldest first, or choose a run: with --run, or in the window from the "
            "list of runs that the log itself opens with."};
}

}  // namespace gclab
