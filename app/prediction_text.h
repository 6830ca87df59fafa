#pragma once

#include <optional>
#include <string>

#include "core/files/saved_file.h"
#include "core/tuning/prediction/figure_rows.h"

namespace gclab::app {

/// What was logged, and how well the model replays it.
std::string replayText(const LogModel& model);

/// The ranges, beside the real figures if there are any; then cautions, and flags to paste.
std::string predictionText(const SavedRun& predicted, const std::optional<Verification>& check = {});

}  // namespace gclab::app
