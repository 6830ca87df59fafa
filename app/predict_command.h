#pragma once

#include <string>
#include <vector>

#include "app/commands.h"

namespace gclab::app {

/// An empty text is an option that was not given.
struct PredictCommand {
    /// Its source is the files of the log.
    RunOptions options;
    /// By name or number.
    std::string run;
    /// The log of a run with the new settings.
    std::vector<std::string> actual;
    std::string jsonPath;
    std::string savePath;
};

int execute(const PredictCommand& command);

}  // namespace gclab::app
