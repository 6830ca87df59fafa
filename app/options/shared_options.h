#pragma once

#include <string>

#include <CLI/App.hpp>

#include "app/commands.h"

namespace gclab::app {

/// SOURCE, and the settings.
void addRunOptions(CLI::App& command, RunOptions& options);
void addLoggedRunOption(CLI::App& command, std::string& run);
/// A file to write, for which "-" is the standard output.
void addOutputFile(CLI::App& command, const std::string& flag, std::string& path, const std::string& help);

}  // namespace gclab::app
