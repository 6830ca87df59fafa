#pragma once

#include <cstdint>
#include <string>

#include "app/commands.h"
#include "app/export_command.h"

namespace gclab::app {

struct ProfileCommand {
    /// Its source may be a saved file.
    RunOptions options;
    /// The moments and the saved run to profile, and any chart to write.
    ExportCommand figure;
    /// Empty if not wanted.
    std::string jsonPath;
    std::size_t rows = 10;
};

int execute(const ProfileCommand& command);

/// Runs it again for one of `ui::profileCharts`.
ui::Exhibit profileExhibitOf(const ExportCommand& command, const SavedRun& run);

}  // namespace gclab::app
