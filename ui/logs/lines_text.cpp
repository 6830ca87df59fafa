#include "ui/logs/lines_text.h"

#include <QStringList>

#include "core/files/logs/log_totals.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

QString linesTextOf(const OpenedLog* log, const Timeline& run) {
    if (!log) {
        const QStringList cautions = originOf(run) == Origin::Log ? cautionsOf(run) : QStringList{};
        return (cautions + QStringList{"Open the log itself for the account of its lines."}).join('\n');
    }
    QStringList lines{textOf(log->account.summary())};
    for (const std::string& note : log->notes)
        lines << printable(textOf(note));
    QStringList files;
    for (const std::string& file : log->files)
        files << printable(textOf(file)).section('/', -1);
    lines << "Read from " + files.join(", then ") + '.';
    for (const MissingData& missing : missingFrom(run.description()))
        lines << "For " + textOf(missing.name) + ", log with " + textOf(missing.option);
    for (const LineAccount::Example& example : log->account.examples)
        lines << QString{"Line %1%2: %3"}.arg(countText(example.line),
                                              example.doubtful ? " could change a total" : "",
                                              printable(textOf(example.text)));
    return lines.join('\n');
}

}  // namespace gclab::ui
