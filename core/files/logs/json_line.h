#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gclab::logs {

/// The line that docker, journald or a log shipper has wrapped in a JSON object, if `json` is one.
std::optional<std::string> textInJsonLine(std::string_view json);

}  // namespace gclab::logs
