#pragma once

#include <CLI/App.hpp>

#include "app/command_line.h"

// Each declares a subcommand and its options. Parsing fills in the struct, which must last until then.
namespace gclab::app {

CLI::App& addRun(CLI::App& app, RunCommand& run);
CLI::App& addSweep(CLI::App& app, SweepCommand& sweep);
CLI::App& addTune(CLI::App& app, TuneCommand& tune);
CLI::App& addPredict(CLI::App& app, PredictCommand& predict);
CLI::App& addInspect(CLI::App& app, InspectCommand& inspect);
CLI::App& addExport(CLI::App& app, ExportCommand& exported);
CLI::App& addProfile(CLI::App& app, ProfileCommand& profile);
CLI::App& addSlides(CLI::App& app, SlidesCommand& slides);
CLI::App& addWorksheet(CLI::App& app, WorksheetCommand& sheet);
CLI::App& addList(CLI::App& app, ListCommand& list);
CLI::App& addReference(CLI::App& app, ReferenceCommand& reference);

}  // namespace gclab::app
