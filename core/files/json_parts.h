#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "core/analysis/headline.h"

// What the JSON files that gclab writes have in common.
namespace gclab {

/// Indented, and ended by a line feed. Bytes that are not UTF-8 are replaced.
std::string textOfJson(const nlohmann::ordered_json& json);
nlohmann::ordered_json settingsJson(const RunDescription& run);
nlohmann::ordered_json pausesJson(const Headline& headline);

}  // namespace gclab
