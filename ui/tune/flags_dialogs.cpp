#include "ui/tune/flags_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>
#include <algorithm>
#include <optional>

#include "core/files/vm_flags.h"
#include "core/tuning/point.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// Far more than any command line, and little enough to read again at every key.
constexpr qsizetype longestFlags = 20'000;

QString listOfUnmatched(const QString& heading, const std::vector<Unmatched>& items) {
    QStringList lines;
    for (const Unmatched& item : items)
        lines << "  " + textOf(item.text + ' ' + item.reason);
    return lines.isEmpty() ? "" : heading + '\n' + lines.join('\n');
}

/// Flags, with a report on them underneath.
class FlagsDialog : public QDialog {
public:
    FlagsDialog(QWidget& window, const QString& title, const QString& introduction,
                QDialogButtonBox::StandardButtons choices)
        : QDialog{&window}, buttons{new QDialogButtonBox{choices}} {
        setWindowTitle(title);
        setObjectName("flags");
        setAttribute(Qt::WA_DeleteOnClose);
        describe(*flags, "Flags", "JVM flags, or the value of MONO_GC_PARAMS.");
        describe(*report, "Flags report", "How the flags and gclab's parameters correspond.");
        flags->setTabChangesFocus(true);
        report->setReadOnly(true);
        auto* layout = new QVBoxLayout{this};
        layout->addWidget(paragraphLabel(introduction));
        layout->addWidget(flags, 2);
        layout->addWidget(report, 3);
        layout->addWidget(buttons);
        for (QAbstractButton* button : buttons->buttons()) {
            button->setIcon({});
            button->setText('&' + button->text().remove('&'));  // Only some desktops give it a mnemonic.
        }
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(fontMetrics().height() * QSize{42, 24});
    }

    QPlainTextEdit* flags = new QPlainTextEdit;
    QPlainTextEdit* report = new QPlainTextEdit;
    QDialogButtonBox* buttons;
};

/// Flags describe a whole collector, so what they leave unsaid goes back to its default.
RunRequest withFlags(RunRequest request, const FlagsRead& flags) {
    const std::vector<ParameterInfo>& collectors = collectorFor(request).parameters;
    std::erase_if(request.settings, [&](const Assignment& setting) {
        return setting.key == collectorKey ||
               std::ranges::count(collectors, setting.key, &ParameterInfo::key) > 0;
    });
    return requestFor(request, flags.settings);
}

/// Reports on the dialog's flags, and gives the request that they make, unless they are wrong.
std::optional<RunRequest> reviewFlags(const FlagsDialog& dialog, const RunRequest& current) {
    const QString text = dialog.flags->toPlainText().trimmed();
    if (text.isEmpty() || text.size() > longestFlags) {
        dialog.report->setPlainText(
            text.isEmpty() ? "" : "Flags may have at most " + countOf(longestFlags, "character") + '.');
        return std::nullopt;
    }
    try {
        const FlagsRead read = readVmFlags(text.toStdString(), collectorFor(current));
        refuseOtherCollectorForLog(read, current);
        RunRequest request = withFlags(current, read);
        settingsFor(request);
        QString report = "Sets:\n";
        for (const Assignment& setting : read.settings)
            report += "  " + textOf(setting.key + " = " + setting.value) + '\n';
        dialog.report->setPlainText(
            listOfUnmatched("Has no effect here:", read.unmodelled).append("\n\n" + report).trimmed());
        return request;
    } catch (const SettingError& error) {
        dialog.report->setPlainText(textOf(error.what()));
        return std::nullopt;
    }
}

}  // namespace

void askToPasteFlags(QWidget& window, Playback& playback) {
    auto* dialog = new FlagsDialog{window, "Paste flags",
                                   "Give JVM flags or a MONO_GC_PARAMS string. The collector's other "
                                   "parameters go back to their defaults.",
                                   QDialogButtonBox::Apply | QDialogButtonBox::Cancel};
    QPushButton* apply = dialog->buttons->button(QDialogButtonBox::Apply);
    describe(*apply, "Apply", "Run the program again with these settings (Ctrl+Return).");
    apply->setShortcut({"Ctrl+Return"});
    const auto review = [dialog, apply, &playback] {
        apply->setEnabled(reviewFlags(*dialog, playback.request()).has_value());
    };
    QObject::connect(dialog->flags, &QPlainTextEdit::textChanged, dialog, review);
    QObject::connect(apply, &QPushButton::clicked, dialog, [dialog, &playback] {
        if (const std::optional<RunRequest> request = reviewFlags(*dialog, playback.request())) {
            playback.adopt(*request);
            dialog->accept();
        }
    });
    dialog->flags->setPlaceholderText("-Xmx64m -Xmn8m -XX:+UseSerialGC");
    if (const QString copied = QApplication::clipboard()->text(); copied.size() <= longestFlags)
        dialog->flags->setPlainText(copied);
    dialog->flags->selectAll();
    review();
    dialog->open();
}

void copyAsFlags(QWidget& window, const RunRequest& request) {
    try {
        const FlagsWritten written = writeVmFlags(request);
        QApplication::clipboard()->setText(textOf(written.text));
        auto* dialog = new FlagsDialog{window, "Copied flags",
                                       "These are on the clipboard, with all that the model assumes.",
                                       QDialogButtonBox::Close};
        dialog->flags->setPlainText(textOf(written.text));
        dialog->flags->setReadOnly(true);
        dialog->report->setPlainText(written.leftOut.empty() ? "Nothing is left out."
                                                             : listOfUnmatched("Left out:", written.leftOut));
        dialog->open();
    } catch (const SettingError& error) {
        showError(window, textOf(error.what()));
    }
}

}  // namespace gclab::ui
