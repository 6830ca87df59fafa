#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/commands.h"

namespace gclab::app {

/// As typed. Whatever is empty was not given.
struct SlidesCommand {
    RunOptions options;
    std::string output;
    /// The second side's collector, and the settings in which it differs.
    std::string beside;
    std::vector<std::string> besideSettings;
    std::string steps;
    std::string lines;
    std::string stride;
    bool everyStep = false;
    bool greyscale = false;
    bool dark = false;
};

struct WorksheetCommand {
    RunOptions options;
    std::string output;
    std::optional<std::uint32_t> line;
    std::string seeds = "0";
    bool young = false;
};

int execute(const SlidesCommand& command);
int execute(const WorksheetCommand& command);

}  // namespace gclab::app
