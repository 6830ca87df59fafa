#include "ui/file_menu.h"

#include <QMenuBar>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/commands.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/plain_text.h"
#include "ui/workload_chooser.h"

namespace gclab::ui {

FileMenu::FileMenu(QMainWindow& window, Playback& playback, Document& document, LivePage& page,
                   std::function<const PageRole&()> onShow)
    : window_{window}, playback_{playback}, document_{document}, page_{page}, onShow_{std::move(onShow)} {
    addEntries(*window.menuBar()->addMenu("&File"));
}

void FileMenu::addEntries(QMenu& menu) {
    menu_ = &menu;
    addCommand(menu, "&Open…", QKeySequence::Open,
               [this] { askToOpen(window_, [this](const QStringList& paths) { document_.open(paths); }); });
    addCommand(menu, "Open GC &Logs…", {"Ctrl+I"}, [this] {
        askForLogs(window_, [this](const QStringList& paths) { document_.openLogs(paths); });
    });
    recentMenu_ = menu.addMenu("Open &Recent");
    listRecentFiles();
    addWorkloads(*menu.addMenu("Built-in &Workloads"));
    menu.addSeparator();
    addCommand(menu, "&Save", QKeySequence::Save, [this] { onShow_().work->save(); });
    addCommand(menu, "Save &As…", {"Ctrl+Shift+S"}, [this] { onShow_().work->saveAs(); });
    menu.addSeparator();
    addExports(*menu.addMenu("&Export"));
    menu.addSeparator();
    // QKeySequence::Quit is empty on a desktop that Qt does not know.
    addCommand(menu, "&Quit", {"Ctrl+Q"}, [this] { window_.close(); })->setMenuRole(QAction::QuitRole);
}

void FileMenu::addWorkloads(QMenu& menu) {
    workloadsMenu_ = &menu;
    menu.setToolTipsVisible(true);
    qsizetype place = 0;
    for (const Workload& workload : builtInWorkloads()) {
        if (startsUnmodelled(workload))
            menu.addSeparator();
        const QString origin = originOf(workload);
        addCommand(menu, plainMenuText(textOf(workload.name) + (origin.isEmpty() ? "" : ", " + origin)),
                   numbered("Ctrl+Alt+", place++), [this, &workload] { playback_.choose(workload); })
            ->setToolTip(plainTooltip(textOf(workload.caption)));
    }
}

void FileMenu::addExports(QMenu& menu) {
    exportMenu_ = &menu;
    const auto addOfPage = [&](const char* text, const char* keys, void (ChartSource::*act)(),
                               bool (ChartSource::*fits)() const) {
        addCommand(
            menu, text, {keys}, [this, act] { (onShow_().charts->*act)(); },
            [this, fits] { return onShow_().charts != nullptr && (onShow_().charts->*fits)(); });
    };
    addOfPage("&Current Chart…", "Ctrl+E", &ChartSource::exportChart, &ChartSource::hasChart);
    addOfPage("Cop&y Current Chart", "Ctrl+Shift+C", &ChartSource::copyChart, &ChartSource::hasChart);
    addOfPage("&Report…", "Ctrl+P", &ChartSource::report, &ChartSource::hasResults);
    menu.addSeparator();
    qsizetype place = 0;
    for (ChartView* view : page_.board().views()) {
        const auto exists = [this, view] {
            const bool isNeverLogged = playback_.isLogged() && view->isIdle() && !view->isWorthExplaining();
            return playback_.hasRun() && !isNeverLogged;
        };
        const auto ask = [this, view] { askToExport(window_, view->exhibit()); };
        addCommand(menu, textOf(view->definition().title) + "…", numbered("Alt+", place++), ask, exists);
        addCommand(view->contextMenu(), "E&xport…", {}, ask, exists);
        addCommand(
            view->contextMenu(), "&Copy", {}, [this, view] { page_.copy(*view); }, exists);
    }
}

void FileMenu::listRecentFiles() {
    listed_ = document_.recentFiles();
    recentMenu_->clear();
    recentMenu_->setEnabled(!listed_.isEmpty());
    for (const QString& entry : listed_) {
        const QStringList paths = entry.split(Document::betweenFiles);
        const QString more = paths.size() > 1 ? " and " + countOf(paths.size() - 1, "more file") : "";
        addCommand(*recentMenu_, plainMenuText(printable(paths.front()) + more),
                   numbered("Ctrl+L, ", recentMenu_->actions().size()),
                   [this, paths] { document_.open(paths); });
    }
    recentMenu_->addSeparator();
    addCommand(*recentMenu_, "&Clear the List", {"Ctrl+L, 0"}, [this] { document_.setRecentFiles({}); });
}

void FileMenu::refresh() {
    if (listed_ != document_.recentFiles())
        listRecentFiles();
}

}  // namespace gclab::ui
