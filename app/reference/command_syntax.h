#pragma once

#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name.
class App;
class Option;
}  // namespace CLI

namespace gclab::app {

/// An option or a positional argument, as it was declared.
struct OptionSyntax {
    /// "-o" and "--output". Empty for a positional argument.
    std::vector<std::string> flags;
    /// What stands for the value: "FILE", or "time|allocation". Empty for a switch.
    std::string value;
    /// The words that it takes, if there is a list of them.
    std::vector<std::string> choices;
    std::string help;
    bool required = false;

    /// "-o, --output FILE"
    std::string text() const;
};

struct CommandSyntax {
    /// Empty for the window.
    std::string name;
    std::string summary;
    std::vector<OptionSyntax> options;
    /// Each is a command, and perhaps after two spaces what it does.
    std::vector<std::string> examples;
    /// Paragraphs.
    std::vector<std::string> notes;

    /// "gclab run"
    std::string title() const { return name.empty() ? "gclab" : "gclab " + name; }
    /// "SOURCE... --vary KEY=VALUES [OPTIONS]"
    std::string arguments() const;
};

OptionSyntax syntaxOf(const CLI::Option& option);
/// The window, and then each subcommand.
std::vector<CommandSyntax> syntaxOf(const CLI::App& app);

}  // namespace gclab::app
