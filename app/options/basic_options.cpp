#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/options/command_examples.h"
#include "app/options/shared_options.h"
#include "app/options/subcommands.h"

namespace gclab::app {
namespace {

void addKind(CLI::App& command, std::string& kind, const std::vector<std::string>& kinds) {
    command.add_option("KIND", kind, fmt::format("One of: {}", fmt::join(kinds, ", ")))
        ->required()
        ->type_name("")
        ->check(CLI::IsMember(kinds));
}

}  // namespace

CLI::App& addRun(CLI::App& app, RunCommand& run) {
    CLI::App& command = *app.add_subcommand("run", "Run a program with no window");
    addRunOptions(command, run.options);
    command.get_option("SOURCE")->required();
    command.add_flag("--verify", run.options.verify, "Check the heap around every collection");
    addOutputFile(command, "--json", run.jsonPath, "Write the run's figures");
    addOutputFile(command, "--gc-log", run.gcLogPath, "Write the log that the real runtime would");
    addOutputFile(command, "--save", run.savePath, "Save the run, for the window or for 'gclab export'");
    return *command.footer(runExamples);
}

CLI::App& addInspect(CLI::App& app, InspectCommand& inspect) {
    CLI::App& command = *app.add_subcommand("inspect", "Print the figures in a GC log or a saved file");
    command.add_option("FILE", inspect.paths, "The files, archives or folder of a log; or a .gclab file")
        ->required()
        ->type_name("");
    command.add_option("--run", inspect.run, "One run, by name or number; all by default")->type_name("RUN");
    addOutputFile(command, "--json", inspect.jsonPath, "Write the figures");
    addOutputFile(command, "--save", inspect.savePath, "Save the runs as a .gclab file");
    return *command.footer(inspectExamples);
}

CLI::App& addList(CLI::App& app, ListCommand& list) {
    CLI::App& command = *app.add_subcommand("list", "List what is built in, one a line");
    addKind(command, list.kind, ListCommand::kinds());
    command.add_option("SOURCE", list.source, "For parameters: a program whose own should be listed too")
        ->type_name("");
    return command;
}

CLI::App& addReference(CLI::App& app, ReferenceCommand& reference) {
    CLI::App& command =
        *app.add_subcommand("reference", "Print a reference, the manual page or shell completion");
    addKind(command, reference.kind, ReferenceCommand::kinds());
    return command;
}

}  // namespace gclab::app
