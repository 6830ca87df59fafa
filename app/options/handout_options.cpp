#include <string>

#include <CLI/CLI.hpp>

#include "app/options/command_examples.h"
#include "app/options/shared_options.h"
#include "app/options/subcommands.h"

namespace gclab::app {
namespace {

CLI::App& addHandout(CLI::App& command, RunOptions& options, std::string& output,
                     const std::string& endings) {
    addRunOptions(command, options);
    command.get_option("SOURCE")->required()->description("A lesson, one or more C# files, or a .gclab file");
    command.add_option("-o,--output", output, "A " + endings + " file")->required()->type_name("FILE");
    return command;
}

}  // namespace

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

}  // namespace gclab::app
