#pragma once

#include <string>

#include "core/files/logs/open_log.h"

namespace gclab::app {

/// A few lines on a real run, with only what its log tells.
std::string loggedRunText(const std::string& name, const Timeline& run);

/// The same for each run, or a table if there are many, and then the account of lines.
std::string logText(const OpenedLog& log);

}  // namespace gclab::app
