#include "ui/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <utility>

namespace gclab::ui {
namespace {

void openAndForget(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showMessage(QWidget& window, QMessageBox::Icon icon, const QString& title, const QString& text) {
    auto* box = new QMessageBox{icon, title, {}, QMessageBox::Ok, &window};
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    openAndForget(box);
}

void askForFiles(QWidget& window, const QString& title, const QString& filters,
                 const std::function<void(const QStringList&)>& open) {
    auto* dialog = new QFileDialog{&window, title, {}, filters + ";;All files (*)"};
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &window, open);
    openAndForget(dialog);
}

}  // namespace

void askToOpen(QWidget& window, const std::function<void(const QStringList&)>& open) {
    askForFiles(window, "Open a program, a lesson, a saved file or GC logs",
                "Programs, lessons, saved files and logs (*.cs *.md *.gclab *.log *.log.*)", open);
}

void askForLogs(QWidget& window, const std::function<void(const QStringList&)>& open) {
    askForFiles(window, "Open a GC log, or all the files of a rotated one",
                "Logs (*log* *gc* *.txt *.out *.gz *.zip)", open);
}

void askWhereToSave(QWidget& window, const QString& suggestion,
                    const std::function<void(const QString&)>& save) {
    auto* dialog = new QFileDialog{&window, "Save the runs", {}, "Saved runs (*.gclab)"};
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("gclab");
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, save);
    openAndForget(dialog);
}

void askWhereToWrite(QWidget& parent, const QString& title, const QString& suggestion,
                     const QStringList& filters, std::function<void(const QString&)> write) {
    auto* dialog = new QFileDialog{&parent, title, {}, filters.join(";;")};
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectNameFilter(filters.filter('.' + QFileInfo{suggestion}.suffix()).value(0));
    follow(dialog->selectedNameFilter());
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(write));
    openAndForget(dialog);
}

void askAboutUnsavedWork(QWidget& window, const QString& question, const std::function<void()>& save,
                         const std::function<void()>& discard) {
    auto* box = new QMessageBox{QMessageBox::NoIcon, "gclab", question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window};
    box->setTextFormat(Qt::PlainText);  // The question may name a file.
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(
        box, &QDialog::finished, &window,
        [save, discard](int answer) {
            if (answer == QMessageBox::Save)
                save();
            else if (answer == QMessageBox::Discard)
                discard();
        },
        Qt::QueuedConnection);
    openAndForget(box);
}

void showError(QWidget& window, const QString& message) {
    showMessage(window, QMessageBox::Warning, "gclab", message);
}

void showAbout(QWidget& window) {
    showMessage(window, QMessageBox::NoIcon, "About gclab",
                "gclab runs a C# program on a simulated heap, under a real collection algorithm.\n\n"
                "Counts and sizes are measured from that heap. Times are model time: each unit of work has a "
                "fixed cost, so a run is the same on every computer.\n\n"
                "Free software under the GNU GPL, version 3 or later. Made with Qt and QCustomPlot.");
}

}  // namespace gclab::ui
