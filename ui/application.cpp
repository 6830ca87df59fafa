#include "ui/application.h"

#include <QApplication>
#include <utility>

#include "ui/main_window.h"

namespace gclab::ui {

int showWindow(int argc, char** argv, std::optional<RunRequest> request) {
    const QApplication application{argc, argv};
    QApplication::setApplicationName("gclab");
    QApplication::setDesktopFileName("org.gclab.gclab");
    QApplication::setWindowIcon(QIcon{":/icons/org.gclab.gclab.svg"});
    QApplication::setStyle("Fusion");

    QSettings stored{"gclab", "gclab"};
    MainWindow window{std::move(request), Preferences::from(stored)};
    window.preferencesChanged = [&stored](const Preferences& preferences) { preferences.storeIn(stored); };
    window.show();
    return QApplication::exec();
}

}  // namespace gclab::ui
