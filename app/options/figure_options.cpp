#include <algorithm>
#include <cstdint>
#include <limits>

#include <CLI/CLI.hpp>

#include "app/options/command_examples.h"
#include "app/options/shared_options.h"
#include "app/options/subcommands.h"

namespace gclab::app {
namespace {

void addMomentOptions(CLI::App& group, ExportCommand& command) {
    const auto whole = CLI::Range(0LL, std::numeric_limits<long long>::max()).description("");
    group
        .add_option("--at", command.at, "The pause that a profile is taken after; by default, the run's end")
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
    group.add_option("--metric", command.metric, "What a sweep's chart measures, such as p99 or throughput")
        ->type_name("NAME");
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

}  // namespace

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
    addOutputFile(command, "--json", profile.jsonPath, "Write all of the figures");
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

}  // namespace gclab::app
