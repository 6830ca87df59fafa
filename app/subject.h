#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands.h"
#include "core/files/saved_file.h"
#include "core/tuning/prediction/log_model.h"

namespace gclab::app {

/// What a command varies the settings of: a program, or the model of a log.
struct Subject {
    /// Its settings may not fit together until more are added.
    RunRequest base;
    /// Only for a log.
    std::optional<LogModel> model;
};

/// Of a log's runs, the one that `run` names or numbers, or else that with the most pauses.
SavedRun chosenRunOf(const std::vector<std::string>& logPaths, const std::string& run);

/// Throws PredictionRefused, and what is wrong with the files or the settings.
Subject subjectOfLog(const SavedRun& log, const RunOptions& options);
/// The same for whatever the options' source is.
Subject subjectOf(const RunOptions& options, const std::string& run);

}  // namespace gclab::app
