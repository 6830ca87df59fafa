#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "core/files/logs/open_log.h"

namespace gclab {

/// The figures of a real run. What its log does not tell is left out.
nlohmann::ordered_json loggedRunJson(const Timeline& run);

/// Those of the log's one run or, if it has several, their sums and then each. With the account of lines.
std::string logJson(const OpenedLog& log);

}  // namespace gclab
