#include "ui/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

#include "core/files/atomic_file.h"
#include "ui/charts/figure.h"
#include "ui/charts/wording.h"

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

}  // namespace

void askToOpen(QWidget& window, Playback& playback) {
    auto* dialog = new QFileDialog{&window, "Open a program", {}, "C# files (*.cs);;All files (*)"};
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &window, [&playback](const QStringList& files) {
        std::vector<std::string> paths;
        for (const QString& file : files)
            paths.push_back(file.toStdString());
        playback.open(paths);
    });
    openAndForget(dialog);
}

void askToSave(QWidget& window, const ChartView& view, const Theme& theme) {
    const QByteArray png =
        pngOf(view.definition(), view.sceneForFile(), {.theme = theme, .notableKeys = view.notableKeys()});
    auto* dialog = new QFileDialog{&window, "Save the chart", {}, "PNG images (*.png)"};
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(textOf(view.definition().name) + ".png");
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, [&window, png](const QString& path) {
        try {
            AtomicFile file{path.toStdString()};
            file.write({png.data(), static_cast<std::size_t>(png.size())});
            file.commit();
        } catch (const FileError& error) {
            showError(window, textOf(error.what()));
        }
    });
    openAndForget(dialog);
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
