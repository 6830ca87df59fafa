#include <QRegularExpression>

#include <fmt/format.h>

#include "app/reference/reference_command.h"
#include "core/collectors/catalogue.h"
#include "core/simulation/run_request.h"

namespace gclab::app {
namespace {

/// For a cell of a table. Help quotes a command as a terminal would, and a page sets it as code.
std::string markdownCell(const std::string& text) {
    static const QRegularExpression quoted{"(^| )'([^']+)'"};
    return QString::fromStdString(text).replace(quoted, R"(\1`\2`)").replace('|', R"(\|)").toStdString();
}

/// What an example does becomes a comment, so that the line can be pasted.
std::string asShellLine(std::string example) {
    if (const std::size_t gap = example.rfind("  "); gap != std::string::npos)
        example.insert(gap + 2, "# ");
    return example + '\n';
}

std::string sectionOn(const CommandSyntax& command) {
    std::string text = fmt::format(
        "\n## `{0}`\n\n{1}{2}\n\n```text\n{0} {3}\n```\n\n| Argument | Meaning |\n|---|---|\n",
        command.title(), command.summary, command.summary.ends_with('.') ? "" : ".", command.arguments());
    for (const OptionSyntax& option : command.options)
        text += fmt::format("| `{}` | {} |\n", markdownCell(option.text()), markdownCell(option.help));
    if (!command.examples.empty()) {
        text += "\n```sh\n";
        for (const std::string& example : command.examples)
            text += asShellLine(example);
        text += "```\n";
    }
    for (const std::string& note : command.notes)
        text += '\n' + markdownCell(note) + '\n';
    return text;
}

std::string sectionOn(const std::string& heading, const std::vector<ParameterInfo>& parameters) {
    if (parameters.empty())
        return {};
    std::string text =
        fmt::format("\n## {}\n\n| Key | Default | Allowed | Effect |\n|---|---|---|---|\n", heading);
    for (const ParameterInfo& parameter : parameters)
        text += fmt::format("| `{}` | {} | {} | {}{} |\n", parameter.key, parameter.format(parameter.initial),
                            markdownCell(parameter.allowedValues()), markdownCell(parameter.help),
                            parameter.flag.empty() ? "" : " Like `" + parameter.flag + "`.");
    return text;
}

}  // namespace

std::string commandsPage(const std::vector<CommandSyntax>& commands) {
    std::string text =
        "# Commands\n\nEvery command and option, as `gclab reference commands` prints them from their "
        "declarations.\n"
        "[The command line](../command-line.md) explains settings, files and exit statuses.\n";
    for (const CommandSyntax& command : commands)
        text += sectionOn(command);
    return text;
}

std::string parametersPage() {
    std::string text =
        "# Parameters\n\nEvery key that `--set` takes, as `gclab reference parameters` prints them from "
        "their\n"
        "declarations. [Settings](../command-line.md#settings) says how to type a value.\n";
    text += sectionOn("Any run", runParameters());
    for (const CollectorInfo& collector : collectors())
        text += sectionOn("Collector `" + collector.name + '`', collector.parameters);
    for (const Workload& workload : builtInWorkloads())
        text += sectionOn("Workload `" + workload.name + '`', workload.parameters);
    return text;
}

}  // namespace gclab::app
