#include "app/command_line.h"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace gclab::app {
namespace {

constexpr const char* windowExamples = R"(Examples:
  gclab                                  watch the tour
  gclab descriptors --set young=1m       watch another, with a small nursery
  gclab Program.cs                       watch a program of your own
  gclab run cementing --json run.json    run with no window, and keep the figures
  gclab list parameters                  see what --set can change)";

constexpr const char* runExamples = R"(Examples:
  gclab run cementing --set cementing=off
  gclab run Program.cs Tree.cs --heap 64m --set young=1m --verify
  gclab run Program.cs --gc-log gc.log --json run.json -- 1000 fast

The program's output goes to stdout and the summary to stderr. What follows -- is passed to Main.
The exit status is Main's result; 1 if the program dies; 2 if the input or the options are wrong.)";

void addRunOptions(CLI::App& command, RunOptions& options) {
    const auto addSetting = [&](const std::string& flag, const std::string& prefix, const std::string& help) {
        const auto remember = [&options, prefix](const std::string& value) {
            options.settings.push_back(prefix + value);
        };
        return command.add_option_function<std::string>(flag, remember, help)->trigger_on_parse();
    };
    command.add_option("SOURCE", options.source, "A built-in workload's name, or one or more C# files")
        ->type_name("");
    addSetting("--collector", "collector=", "The collector; see 'gclab list collectors'")->type_name("NAME");
    addSetting("--heap", "heap=", "The heap's size, such as 64m or 1.5g")->type_name("SIZE");
    addSetting("--set", "", "Set a parameter, as often as needed; see 'gclab list parameters'")
        ->type_name("KEY=VALUE");
}

}  // namespace

Command parseCommandLine(std::vector<std::string> words) {
    WindowCommand window;
    RunCommand run;
    ListCommand list;

    CLI::App app{"See, teach and tune garbage collection. With no subcommand, opens the window.", "gclab"};
    app.set_version_flag("--version", "gclab " GCLAB_VERSION);
    app.require_subcommand(0, 1);
    addRunOptions(app, window.options);

    CLI::App& runner = *app.add_subcommand("run", "Run a program with no window");
    addRunOptions(runner, run.options);
    runner.get_option("SOURCE")->required();
    runner.add_flag("--verify", run.options.verify, "Check the heap around every collection");
    runner.add_option("--json", run.jsonPath, "Write the run's figures")->type_name("FILE");
    runner.add_option("--gc-log", run.gcLogPath, "Write the log that the real runtime would")
        ->type_name("FILE");
    runner.footer(runExamples);

    CLI::App& lister = *app.add_subcommand("list", "List what is built in, one a line");
    lister.add_option("KIND", list.kind, fmt::format("One of: {}", fmt::join(ListCommand::kinds(), ", ")))
        ->required()
        ->type_name("")
        ->check(CLI::IsMember(ListCommand::kinds()));
    lister.add_option("SOURCE", list.source, "For parameters: a program whose own should be listed too")
        ->type_name("");
    app.footer(windowExamples);

    if (const auto dashes = std::ranges::find(words, "--"); dashes != words.end()) {
        window.options.arguments = run.options.arguments = {dashes + 1, words.end()};
        words.erase(dashes, words.end());
    }
    if (!words.empty() && words.front() == "help")
        words.front() = "--help";
    try {
        app.parse(std::vector<std::string>{words.rbegin(), words.rend()});  // CLI11 takes them last first.
        if (!app.get_subcommands().empty() && !window.options.source.empty())
            throw CLI::ExtrasError{window.options.source};
    } catch (const CLI::Success& request) {
        return Answered{app.exit(request)};
    } catch (const CLI::ParseError& error) {
        spdlog::error("{:.500}. See 'gclab {}--help'.", error.what(),
                      app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + ' ');
        return Answered{badInput};
    }
    run.options.settings.insert(run.options.settings.begin(), window.options.settings.begin(),
                                window.options.settings.end());
    for (std::string* path : {&run.jsonPath, &run.gcLogPath})
        if (*path == "-")
            *path = "/dev/stdout";
    if (runner)
        return run;
    if (lister)
        return list;
    return window;
}

}  // namespace gclab::app
