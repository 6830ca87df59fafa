#include "ui/application.h"

#include <QApplication>
#include <QStandardPaths>
#include <utility>

#include "ui/main_window.h"

namespace gclab::ui {

int showWindow(int argc, char** argv, std::optional<RunRequest> request,
               const std::vector<std::string>& files, const std::vector<Assignment>& toPredict) {
    const QApplication application{argc, argv};
    QApplication::setApplicationName("gclab");
    QApplication::setDesktopFileName("org.gclab.gclab");
    QApplication::setWindowIcon(QIcon{":/icons/org.gclab.gclab.svg"});
    QApplication::setStyle("Fusion");

    const bool hasSomethingToShow = request || !files.empty();
    QSettings stored{"gclab", "gclab"};
    MainWindow window{std::move(request), Preferences::from(stored)};
    window.preferencesChanged = [&stored](const Preferences& preferences) { preferences.storeIn(stored); };
    Document& document = window.document();
    document.setRecentFiles(stored.value("recentFiles").toStringList());
    document.recentFilesChanged = [&] { stored.setValue("recentFiles", document.recentFiles()); };
    window.restoreGeometry(stored.value("geometry").toByteArray());
    window.show();

    QStringList paths;
    for (const std::string& path : files)
        paths << QString::fromStdString(path);
    if (toPredict.empty())
        document.open(paths);
    else
        document.openLogs(paths, toPredict);
    window.keepUnsavedTextIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                             "/unsaved");
    if (!hasSomethingToShow)
        window.showLeftover();

    const int status = QApplication::exec();
    stored.setValue("geometry", window.saveGeometry());
    return status;
}

}  // namespace gclab::ui
