#include "app/command_line.h"

#include <algorithm>
#include <limits>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/command_examples.h"

namespace gclab::app {
namespace {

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
    addSetting(std::string{flagsKey}, std::string{flagsKey} + '=',
               "Settings as JVM flags, or as a MONO_GC_PARAMS string")
        ->type_name("TEXT");
    addSetting(std::string{costFileKey}, std::string{costFileKey} + '=',
               "Prices for model time, as './dev calibrate' writes them")
        ->type_name("FILE");
}

void addLoggedRunOption(CLI::App& command, std::string& run) {
    command.add_option("--run", run, "One run of the log, by name or number; the longest by default")
        ->type_name("RUN");
}

void addTuningOptions(CLI::App& command, TuningOptions& options) {
    const auto addFile = [&](const std::string& flag, std::string& path, const std::string& help) {
        command.add_option(flag, path, help)->type_name("FILE")->transform([](const std::string& typed) {
            return typed == "-" ? std::string{standardOutput} : typed;
        });
    };
    const auto notBlank = [](const std::string& words) { return words.empty() ? "it is blank" : ""; };
    addRunOptions(command, options.run);
    command.get_option("SOURCE")->required()->description(
        "A built-in workload's name, C# files, or a GC log to predict from");
    addLoggedRunOption(command, options.loggedRun);
    command.add_option("--goal", options.goal, "Name the settings that best meet this")
        ->type_name("WORDS")
        ->check(notBlank);
    addFile("--json", options.jsonPath, "Write the results");
    addFile("--csv", options.csvPath, "Write a row for each run");
    addFile("--save", options.savePath, "Save the results, for the window or for 'gclab export'");
    command.add_option("--jobs", options.jobs, "Runs at a time; one for each core by default")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command
        .add_option("--memory", options.memoryBudget,
                    "What those runs may take together; half of all by default")
        ->type_name("SIZE");
}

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
    command.add_option("--json", predict.jsonPath, "Write the figures and their ranges")->type_name("FILE");
    command
        .add_option("--save", predict.savePath,
                    "Save the log and the prediction, for the window or for 'gclab export'")
        ->type_name("FILE");
    return *command.footer(predictExamples);
}

void addMomentOptions(CLI::App& group, ExportCommand& command) {
    const auto whole = CLI::Range(0LL, std::numeric_limits<long long>::max()).description("");
    group.add_option("--at", command.at, "The collection that a profile looks at; by default, the run's end")
        ->type_name("N")
        ->check(whole);
    group
        .add_option("--since", command.since,
                    "The one that growth is measured from; 1 by default, 0 for the start")
        ->type_name("N")
        ->check(whole);
}

void addContentOptions(CLI::App& group, ExportCommand& command) {
    const auto fromOne = CLI::Range(1LL, std::numeric_limits<long long>::max()).description("");
    group.add_option("--against", command.against, "What a time chart runs along")
        ->type_name("")
        ->check(CLI::IsMember({"time", "allocation"}));
    group.add_option("--ghost", command.ghost, "A run to draw as the previous one")->type_name("RUN");
    group.add_option("--colour", command.colours, "The colour and marker of the next run after the first")
        ->type_name("N")
        ->check(fromOne)
        ->allow_extra_args(false);
    group.add_option("--hide", command.hidden, "Leave out a series, by its label in the legend")
        ->type_name("LABEL")
        ->allow_extra_args(false);
    group.add_option("--pause", command.pause, "The pause that map, ages or workers shows")
        ->type_name("N")
        ->check(fromOne);
    group.add_option("--first-row", command.firstRow, "Where a list starts")->type_name("N")->check(fromOne);
    group.add_option("--nodes", command.nodes, "Count only these nodes")
        ->type_name("")
        ->check(CLI::IsMember({"statements", "calls", "allocations"}));
    group.add_option("--metric", command.metric, "What a sweep's chart measures")->type_name("NAME");
}

void addLookOptions(CLI::App& group, ExportCommand& command) {
    group.add_option("--preset", command.preset, "Start from 'slide' or 'column'")->type_name("NAME");
    group.add_option("--size", command.size, "In pixels, as 1600x900, or in millimetres, as 85x60mm")
        ->type_name("WxH");
    group.add_option("--dpi", command.dpi, "Of a PNG whose size is in millimetres; 300 by default")
        ->type_name("N");
    group.add_option("--font-size", command.fontSize, "By default the text grows with the figure")
        ->type_name("POINTS");
    group.add_flag("--log-x", command.logX, "A log x axis, for a sweep");
    group.add_flag("--log-y", command.logY, "A log y axis");
    group.add_flag("--greyscale", command.greyscale, "Greys that print apart");
    group.add_flag("--dark", command.dark, "Light on dark")->excludes("--greyscale");
    group.add_flag_function(
        "--title,!--no-title", [&command](std::int64_t votes) { command.title = votes > 0; },
        "The program's name, above the chart");
    group.add_flag_function(
        "--settings,!--no-settings", [&command](std::int64_t votes) { command.settings = votes > 0; },
        "The collector and its parameters");
}

CLI::App& addExport(CLI::App& app, ExportCommand& exported) {
    CLI::App& command =
        *app.add_subcommand("export", "Write a chart or a report from a saved file or a GC log");
    command.add_option("FILE", exported.paths, "A .gclab file or the files of a log; or several, to compare")
        ->required()
        ->type_name("");
    command
        .add_option("-o,--output", exported.output,
                    "A .png, .svg, .pdf or .csv file; for a report, .pdf or .html")
        ->required()
        ->type_name("FILE");
    command.add_option("--run", exported.runs, "A run to show, by name or number; all by default")
        ->type_name("RUN")
        ->allow_extra_args(false);
    command.add_option("--from", exported.from, "Where the range starts, such as 0.2s")->type_name("TIME");
    command.add_option("--to", exported.to, "Where it ends")->type_name("TIME");
    CLI::Option* report = command.add_flag("--report", exported.report, "The figures and every chart");
    const std::size_t shared = command.get_options().size();
    command.add_option("--chart", exported.chart, "One chart; see 'gclab list charts'")->type_name("NAME");
    addContentOptions(command, exported);
    addMomentOptions(command, exported);
    addLookOptions(command, exported);
    command.callback([&command, report, shared] {
        const auto options = command.get_options();
        const auto forChart = std::find_if(options.begin() + static_cast<long>(shared), options.end(),
                                           [](const CLI::Option* option) { return option->count() > 0; });
        if (*report && forChart != options.end())
            throw CLI::ExcludesError{"--report", (*forChart)->get_name()};
        if (!*report && command.count("--chart") == 0)
            throw CLI::RequiredError{"--chart or --report"};
    });
    return *command.footer(exportExamples);
}

CLI::App& addProfile(CLI::App& app, ProfileCommand& profile) {
    CLI::App& command = *app.add_subcommand("profile", "Show memory by source line, and what keeps it alive");
    addRunOptions(command, profile.options);
    command.get_option("SOURCE")->required()->description(
        "A workload, one or more C# files, or a .gclab file");
    command.add_option("--run", profile.figure.runs, "A saved run, by name or number; the first by default")
        ->type_name("RUN")
        ->expected(1);
    addMomentOptions(command, profile.figure);
    command.add_option("--rows", profile.rows, "Of each table; 10 by default")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000).description(""));
    command.add_option("--json", profile.jsonPath, "Write all of the figures")->type_name("FILE");
    CLI::Option* chart =
        command.add_option("--chart", profile.figure.chart, "sites, live, retained or growth")
            ->type_name("NAME");
    CLI::Option* report = command.add_flag("--report", profile.figure.report,
                                           "The verdict, the charts and the source, to hand in");
    CLI::Option* output = command.add_option("-o,--output", profile.figure.output,
                                             "A .png, .svg, .pdf or .csv file; for a report, .pdf or .html");
    chart->needs(output->type_name("FILE"));
    report->needs(output)->excludes(chart);
    command.callback([chart, report, output] {
        if (*output && !*chart && !*report)
            throw CLI::RequiredError{"With --output, --chart or --report"};
    });
    const std::size_t shared = command.get_options().size();
    addLookOptions(command, profile.figure);
    const auto options = command.get_options();
    for (std::size_t forChart = shared; forChart < options.size(); ++forChart)
        options[forChart]->needs(chart);
    return *command.footer(profileExamples);
}

CLI::App& addHandout(CLI::App& command, RunOptions& options, std::string& output,
                     const std::string& endings) {
    addRunOptions(command, options);
    command.get_option("SOURCE")->required()->description("A lesson, one or more C# files, or a .gclab file");
    command.add_option("-o,--output", output, "A " + endings + " file")->required()->type_name("FILE");
    return command;
}

CLI::App& addSlides(CLI::App& app, SlidesCommand& slides) {
    CLI::App& command =
        addHandout(*app.add_subcommand("slides", "Write a lesson, or a run's steps, as slides"),
                   slides.options, slides.output, ".pdf, .html, .svg or .png");
    command.add_option("--beside", slides.beside, "A second collector, side by side")->type_name("NAME");
    command.add_option("--beside-set", slides.besideSettings, "Set a parameter on the second side alone")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--steps", slides.steps, "Only these steps, counted from 1")->type_name("N..M");
    command.add_option("--lines", slides.lines, "From when line N is reached until line M has run")
        ->type_name("N..M")
        ->excludes("--steps");
    command.add_option("--stride", slides.stride, "How far each slide goes on; one action by default")
        ->type_name("")
        ->check(CLI::IsMember({"action", "statement", "phase", "collection"}));
    command.add_flag("--every-step", slides.everyStep, "Of a lesson: the steps between its screens too")
        ->excludes("--steps", "--lines", "--stride");
    command.add_flag("--greyscale", slides.greyscale, "Greys that print apart");
    command.add_flag("--dark", slides.dark, "Light on dark")->excludes("--greyscale");
    return *command.footer(slidesExamples);
}

CLI::App& addWorksheet(CLI::App& app, WorksheetCommand& sheet) {
    CLI::App& command = addHandout(*app.add_subcommand("worksheet", "Write an exercise, and its answers"),
                                   sheet.options, sheet.output, ".pdf");
    command.add_option("--line", sheet.line, "Collect before this line; by default, at the first collection")
        ->type_name("N");
    command.add_option("--seeds", sheet.seeds, "A variant for each; 0 is the program's own heap")
        ->type_name("N..M");
    command.add_flag("--young", sheet.young, "Collect only the young generation, if there is one");
    return *command.footer(worksheetExamples);
}

/// Settings may also stand before the subcommand, and the program's arguments after everything.
void addOuterOptions(RunOptions& options, const RunOptions& outer) {
    options.settings.insert(options.settings.begin(), outer.settings.begin(), outer.settings.end());
    options.arguments = outer.arguments;
}

}  // namespace

Command parseCommandLine(std::vector<std::string> words) {
    WindowCommand window;
    RunCommand run;
    SweepCommand sweep;
    TuneCommand tune;
    PredictCommand predict;
    InspectCommand inspect;
    ExportCommand exported;
    ProfileCommand profile;
    SlidesCommand slides;
    WorksheetCommand sheet;
    ListCommand list;
    ReferenceCommand reference;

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
    runner.add_option("--save", run.savePath, "Save the run, for the window or for 'gclab export'")
        ->type_name("FILE");
    runner.footer(runExamples);

    const CLI::App& sweeper = addSweep(app, sweep);
    const CLI::App& tuner = addTune(app, tune);
    const CLI::App& predictor = addPredict(app, predict);

    CLI::App& inspector = *app.add_subcommand("inspect", "Print the figures in a GC log or a saved file");
    inspector.add_option("FILE", inspect.paths, "The files, archives or folder of a log; or a .gclab file")
        ->required()
        ->type_name("");
    inspector.add_option("--run", inspect.run, "One run, by name or number; all by default")
        ->type_name("RUN");
    inspector.footer(inspectExamples);
    inspector.add_option("--json", inspect.jsonPath, "Write the figures")->type_name("FILE");
    inspector.add_option("--save", inspect.savePath, "Save the runs as a .gclab file")->type_name("FILE");

    const CLI::App& exporter = addExport(app, exported);
    const CLI::App& profiler = addProfile(app, profile);
    const CLI::App& slideMaker = addSlides(app, slides);
    const CLI::App& sheetMaker = addWorksheet(app, sheet);

    CLI::App& lister = *app.add_subcommand("list", "List what is built in, one a line");
    lister.add_option("KIND", list.kind, fmt::format("One of: {}", fmt::join(ListCommand::kinds(), ", ")))
        ->required()
        ->type_name("")
        ->check(CLI::IsMember(ListCommand::kinds()));
    lister.add_option("SOURCE", list.source, "For parameters: a program whose own should be listed too")
        ->type_name("");
    CLI::App& referrer =
        *app.add_subcommand("reference", "Print a reference, the manual page or shell completion");
    referrer
        .add_option("KIND", reference.kind,
                    fmt::format("One of: {}", fmt::join(ReferenceCommand::kinds(), ", ")))
        ->required()
        ->type_name("")
        ->check(CLI::IsMember(ReferenceCommand::kinds()));
    app.footer(windowExamples);

    if (const auto dashes = std::ranges::find(words, "--"); dashes != words.end()) {
        window.options.arguments = {dashes + 1, words.end()};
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
    for (RunOptions* options : {&run.options, &sweep.options.run, &tune.options.run, &predict.options,
                                &profile.options, &slides.options, &sheet.options})
        addOuterOptions(*options, window.options);
    for (std::string* path : {&run.jsonPath, &run.gcLogPath, &run.savePath, &inspect.jsonPath,
                              &inspect.savePath, &profile.jsonPath, &predict.jsonPath, &predict.savePath})
        if (*path == "-")
            *path = standardOutput;
    if (runner)
        return run;
    if (sweeper)
        return sweep;
    if (tuner)
        return tune;
    if (predictor)
        return predict;
    if (inspector)
        return inspect;
    if (exporter)
        return exported;
    if (profiler)
        return profile;
    if (slideMaker)
        return slides;
    if (sheetMaker)
        return sheet;
    if (lister)
        return list;
    if (referrer)
        return ReferenceCommand{reference.kind, syntaxOf(app)};
    return window;
}

}  // namespace gclab::app
