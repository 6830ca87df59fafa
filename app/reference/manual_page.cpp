#include <QString>

#include <fmt/format.h>

#include "app/reference/reference_command.h"

namespace gclab::app {
namespace {

constexpr const char* manualOpening = R"(.SH NAME
gclab \- see, teach and tune garbage collection
.SH DESCRIPTION
.B gclab
runs a C# program on a simulated heap under a real garbage-collection algorithm,
and shows what happens as it happens.
It also reads the GC logs of real runtimes, and predicts what other settings would do.
The subcommands need no display.
)";

constexpr const char* manualClosing = R"(.SH FILES
.TP
.I ~/.config/gclab/gclab.conf
The window's colours, text size and place, and the recent files.
.TP
.I ~/.local/share/gclab/unsaved
Text that was typed and not yet saved, for the next start after a crash.
.SH SEE ALSO
The whole manual is under Help in the window, and in
.IR /usr/share/doc/gclab .
)";

/// Roff would print a hyphen for a minus, and take a line that starts with a dot or a quote for a request.
std::string roffText(const std::string& text) {
    QString escaped = QString::fromStdString(text);
    return "\\&" + escaped.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").toStdString();
}

std::string roffSection(const CommandSyntax& command) {
    std::string text = fmt::format(".SS {} {}\n{}\n", command.title(), roffText(command.arguments()),
                                   roffText(command.summary));
    for (const OptionSyntax& option : command.options)
        text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roffText(option.text()), roffText(option.help));
    for (const std::string& example : command.examples) {
        const std::size_t gap = example.find("  ");
        text += fmt::format(".PP\n$ {}\n", roffText(example.substr(0, gap)));
        if (gap != std::string::npos)
            text += fmt::format(".RS\n{}\n.RE\n", roffText(example.substr(example.rfind("  ") + 2)));
    }
    for (const std::string& note : command.notes)
        text += ".PP\n" + roffText(note) + '\n';
    return text;
}

}  // namespace

std::string manualPage(const std::vector<CommandSyntax>& commands) {
    std::string text = ".TH GCLAB 1 " GCLAB_RELEASE_DATE " \"gclab " GCLAB_VERSION "\"\n.nh\n.ad l\n";
    text += std::string{manualOpening} + ".SH COMMANDS\n";
    for (const CommandSyntax& command : commands)
        text += roffSection(command);
    return text + manualClosing;
}

}  // namespace gclab::app
