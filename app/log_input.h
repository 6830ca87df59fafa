#pragma once

#include <string>
#include <vector>

#include "core/files/logs/open_log.h"

namespace gclab::app {

/// Shows progress on a terminal, and warns of files left out and of lines that could change a total. Ctrl+C
/// simply ends the process, which has written nothing yet. Throws FileError.
OpenedLog openLogOnTerminal(const std::vector<std::string>& paths);

/// For a command that takes saved files and logs. Throws FileError for a C# source, which is neither.
bool namesSavedFile(const std::string& path);

}  // namespace gclab::app
