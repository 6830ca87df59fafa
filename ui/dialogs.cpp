#include "ui/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

#include "ui/charts/chart_exhibit.h"
#include "ui/charts/wording.h"
#include "ui/export_dialog.h"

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

void askToSave(QWidget& window, const ChartView& view, const Theme& /*theme*/) {
    const Scene scene = view.sceneForFile();
    askToExport(window, exhibitOf(view.definition(),
                                  {.runs = {{.timeline = std::make_shared<Timeline>(scene.timeline)}},
                                   .range = scene.range,
                                   .selectedPause = scene.selectedPause,
                                   .firstRow = scene.firstRow}));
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
