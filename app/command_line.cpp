#include "app/command_line.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <type_traits>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "app/options/command_examples.h"
#include "app/options/shared_options.h"
#include "app/options/subcommands.h"

namespace gclab::app {
namespace {

/// Writes an option in the help as the references do, and not in the parser's own notation.
class PlainFormatter : public CLI::Formatter {
public:
    std::string make_option_name(const CLI::Option* option, bool isPositional) const override {
        return isPositional ? option->get_name(true)
                            : fmt::format("{}", fmt::join(syntaxOf(*option).flags, ", "));
    }

    std::string make_option_opts(const CLI::Option* option) const override {
        const std::string value = option->get_positional() ? "" : syntaxOf(*option).value;
        return (value.empty() ? "" : ' ' + value) + (option->get_required() ? " (required)" : "");
    }
};

/// Null for a command that runs no program.
RunOptions* runOptionsOf(Command& command) {
    return std::visit(
        [](auto& one) -> RunOptions* {
            if constexpr (requires { one.options.run; })
                return &one.options.run;
            else if constexpr (requires { one.options; })
                return &one.options;
            else
                return nullptr;
        },
        command);
}

/// Every subcommand, with the struct that its options are read into.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "gclab " GCLAB_VERSION);
        app_.require_subcommand(0, 1);
        app_.formatter(std::make_shared<PlainFormatter>());
        addRunOptions(app_, outer_);
        app_.get_option("SOURCE")->description("A workload, C# files, a lesson, .gclab files or a GC log");
        declare(addRun);
        declare(addSweep);
        declare(addTune);
        declare(addPredict);
        declare(addInspect);
        declare(addExport);
        declare(addProfile);
        declare(addSlides);
        declare(addWorksheet);
        declare(addList);
        declare(addReference);
        app_.footer(windowExamples);  // Any sooner, and the subcommands would inherit it.
    }

    Command parse(std::vector<std::string> words) && {
        if (const auto dashes = std::ranges::find(words, "--"); dashes != words.end()) {
            outer_.arguments = {dashes + 1, words.end()};
            words.erase(dashes, words.end());
        }
        if (!words.empty() && words.front() == "help")
            words.front() = "--help";
        try {
            std::ranges::reverse(words);  // CLI11 takes them last first.
            app_.parse(std::move(words));
            return chosenCommand();
        } catch (const CLI::Success& request) {
            return Answered{app_.exit(request)};
        } catch (const CLI::ParseError& error) {
            const auto chosen = app_.get_subcommands();
            spdlog::error("{:.500}. See 'gclab {}--help'.", error.what(),
                          chosen.empty() ? "" : chosen.front()->get_name() + ' ');
            return Answered{badInput};
        }
    }

private:
    struct Subcommand {
        Command command;
        const CLI::App* options = nullptr;
    };

    template <class Kind>
    void declare(CLI::App& (*add)(CLI::App&, Kind&)) {
        Subcommand& subcommand = subcommands_.emplace_back();
        subcommand.options = &add(app_, subcommand.command.emplace<Kind>());
    }

    Command chosenCommand() const {
        const auto chosen =
            std::ranges::find_if(subcommands_, [](const Subcommand& one) { return one.options->parsed(); });
        if (chosen == subcommands_.end())
            return WindowCommand{outer_};
        if (!outer_.source.empty())
            throw CLI::ExtrasError{outer_.source};

        Command command = chosen->command;
        if (RunOptions* const options = runOptionsOf(command)) {
            options->settings.insert(options->settings.begin(), outer_.settings.begin(),
                                     outer_.settings.end());
            options->arguments = outer_.arguments;
        }
        if (auto* const reference = std::get_if<ReferenceCommand>(&command))
            reference->commands = syntaxOf(app_);
        return command;
    }

    /// What stands before any subcommand, and the program's arguments, which stand after everything.
    RunOptions outer_;
    /// CLI11 points into these, so they must not move.
    std::deque<Subcommand> subcommands_;
    CLI::App app_{"See, teach and tune garbage collection. With no subcommand, opens the window.", "gclab"};
};

}  // namespace

Command parseCommandLine(std::vector<std::string> words) {
    return CommandLine{}.parse(std::move(words));
}

}  // namespace gclab::app
