#pragma once

#include <variant>

#include "app/commands.h"
#include "app/export_command.h"
#include "app/handout_commands.h"
#include "app/predict_command.h"
#include "app/profile_command.h"
#include "app/reference/reference_command.h"
#include "app/tuning_commands.h"

namespace gclab::app {

/// The command line was answered already, with help or with an error.
struct Answered {
    int exitStatus = 0;
};

using Command = std::variant<Answered, WindowCommand, RunCommand, SweepCommand, TuneCommand, PredictCommand,
                             InspectCommand, ExportCommand, ProfileCommand, SlidesCommand, WorksheetCommand,
                             ListCommand, ReferenceCommand>;

Command parseCommandLine(std::vector<std::string> words);

}  // namespace gclab::app
