#include <string>

#include <CLI/CLI.hpp>

#include "app/options/command_examples.h"
#include "app/options/shared_options.h"
#include "app/options/subcommands.h"

namespace gclab::app {
namespace {

void addTuningOptions(CLI::App& command, TuningOptions& options) {
    const auto notBlank = [](const std::string& words) { return words.empty() ? "it is blank" : ""; };
    addRunOptions(command, options.run);
    command.get_option("SOURCE")->required()->description(
        "A built-in workload's name, C# files, or a GC log to predict from");
    addLoggedRunOption(command, options.loggedRun);
    command.add_option("--goal", options.goal, "Name the settings that best meet this")
        ->type_name("WORDS")
        ->check(notBlank);
    addOutputFile(command, "--json", options.jsonPath, "Write the results");
    addOutputFile(command, "--csv", options.csvPath, "Write a row for each run");
    addOutputFile(command, "--save", options.savePath,
                  "Save the results, for the window or for 'gclab export'");
    command.add_option("--jobs", options.jobs, "Runs at a time; one for each core by default")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command
        .add_option("--memory", options.memoryBudget,
                    "What those runs may take together; half of all by default")
        ->type_name("SIZE");
}

}  // namespace

CLI::App& addSweep(CLI::App& app, SweepCommand& sweep) {
    CLI::App& command =
        *app.add_subcommand("sweep", "Run a program with each value of one or two parameters");
    addTuningOptions(command, sweep.options);
    command.add_option("--vary", sweep.axes, "A parameter or 'collector', with V1,V2,... or LOW..HIGH")
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false)
        ->required();
    return *command.footer(sweepExamples);
}

CLI::App& addTune(CLI::App& app, TuneCommand& tune) {
    CLI::App& command = *app.add_subcommand("tune", "Search for a goal or the least heap, or give advice");
    addTuningOptions(command, tune.options);
    command.add_flag("--least-heap", tune.leastHeap, "Find the least heap, and show time against space")
        ->excludes("--goal");
    command
        .add_option("--change", tune.keys,
                    "What the search may change; by default, the main parameters that you have not set")
        ->type_name("KEY,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs("--goal");
    command.add_option("--collectors", tune.collectors, "Search under each of these, or 'all'")
        ->type_name("NAME,...");
    command.callback([&tune] {
        if (!tune.collectors.empty() && !tune.leastHeap && tune.options.goal.empty())
            throw CLI::RequiresError{"--collectors", "--goal or --least-heap"};
    });
    return *command.footer(tuneExamples);
}

CLI::App& addPredict(CLI::App& app, PredictCommand& predict) {
    CLI::App& command = *app.add_subcommand("predict", "Predict from a GC log what other settings would do");
    addRunOptions(command, predict.options);
    command.get_option("SOURCE")->required()->description("The files, archives or folder of a log");
    command.remove_option(command.get_option(std::string{costFileKey}));
    addLoggedRunOption(command, predict.run);
    command
        .add_option("--actual", predict.actual,
                    "The log of a run with new settings, to predict and compare with")
        ->type_name("LOG");
    addOutputFile(command, "--json", predict.jsonPath, "Write the figures and their ranges");
    addOutputFile(command, "--save", predict.savePath,
                  "Save the log and the prediction, for the window or for 'gclab export'");
    return *command.footer(predictExamples);
}

}  // namespace gclab::app
