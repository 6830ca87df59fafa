#include "app/reference/command_syntax.h"

#include <algorithm>
#include <sstream>

#include <CLI/App.hpp>
#include <fmt/format.h>

namespace gclab::app {
namespace {

/// CLI11 keeps an option's choices only as words in the name of its type: "TEXT:{time,allocation}".
std::vector<std::string> choicesIn(const std::string& type) {
    std::vector<std::string> choices;
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        std::istringstream list{type.substr(open + 1, type.find('}') - open - 1)};
        for (std::string choice; std::getline(list, choice, ',');)
            choices.push_back(choice);
    }
    return choices;
}

/// A footer is "Examples:", the examples indented, and then notes.
void readFooter(const std::string& footer, CommandSyntax& command) {
    std::istringstream lines{footer};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("  "))
            command.examples.push_back(line.substr(2));
        else if (line.empty())
            command.notes.emplace_back();
        else if (!command.notes.empty())
            command.notes.back() += (command.notes.back().empty() ? "" : " ") + line;
    }
}

CommandSyntax syntaxOf(const CLI::App& command, const std::string& name) {
    CommandSyntax syntax{.name = name, .summary = command.get_description()};
    for (const CLI::Option* option : command.get_options())
        if (option != command.get_help_ptr() || name.empty())
            syntax.options.push_back(app::syntaxOf(*option));
    readFooter(command.get_footer(), syntax);
    return syntax;
}

}  // namespace

OptionSyntax syntaxOf(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    OptionSyntax syntax{
        .choices = choicesIn(type), .help = option.get_description(), .required = option.get_required()};
    for (const std::string& name : option.get_snames())
        syntax.flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames())
        syntax.flags.push_back("--" + name);
    if (option.get_positional())
        syntax.value = option.get_name() + (option.get_expected_max() > 1 ? "..." : "");
    else if (!syntax.choices.empty())
        syntax.value = fmt::format("{}", fmt::join(syntax.choices, "|"));
    else if (option.get_items_expected_max() > 0)
        syntax.value = type.substr(0, type.find(':'));
    return syntax;
}

std::string OptionSyntax::text() const {
    return fmt::format("{}{}{}", fmt::join(flags, ", "), flags.empty() || value.empty() ? "" : " ", value);
}

std::string CommandSyntax::arguments() const {
    std::vector<std::string> words;
    for (const OptionSyntax& option : options) {
        if (option.flags.empty())
            words.push_back(option.required ? option.value : '[' + option.value + ']');
        else if (option.required)
            words.push_back(option.flags.front() + ' ' + option.value);
    }
    if (words.size() < options.size())
        words.emplace_back("[OPTIONS]");
    return fmt::format("{}", fmt::join(words, " "));
}

std::vector<CommandSyntax> syntaxOf(const CLI::App& app) {
    std::vector<CommandSyntax> commands{syntaxOf(app, "")};
    for (const CLI::App* command : app.get_subcommands({}))
        commands.push_back(syntaxOf(*command, command->get_name()));
    return commands;
}

}  // namespace gclab::app
