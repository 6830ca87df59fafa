#pragma once

#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "core/tuning/prediction/figure_rows.h"

namespace gclab {

/// Marks a summary as a prediction, and gives each of its figures a range beside it: "total_ms_range".
void addRanges(nlohmann::ordered_json& summary, const PredictedRange& range);

/// What `gclab predict` writes: the summary, with the replay, the flags, and any real run's figures.
std::string predictionJson(const LogModel& model, const RunRequest& request, const Timeline& predicted,
                           const std::optional<Verification>& check);

}  // namespace gclab
