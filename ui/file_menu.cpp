#include "ui/file_menu.h"

#include <QMenuBar>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/menus.h"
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
    const auto ofPage = [this](void (ChartSource::*act)()) {
        return [this, act] {
            if (ChartSource* charts = onShow_().charts)
                (charts->*act)();
        };
    };
    exportCurrent_ = addCommand(menu, "&Current Chart…", {"Ctrl+E"}, ofPage(&ChartSource::exportChart));
    copyCurrent_ = addCommand(menu, "Cop&y Current Chart", {"Ctrl+Shift+C"}, ofPage(&ChartSource::copyChart));
    report_ = addCommand(menu, "&Report…", {"Ctrl+P"}, ofPage(&ChartSource::report));
    menu.addSeparator();
    qsizetype place = 0;
    for (ChartView* view : page_.board().views()) {
        const auto ask = [this, view] { askToExport(window_, view->exhibit()); };
        needingRun_ << addCommand(menu, textOf(view->definition().title) + "…", numbered("Alt+", place++),
                                  ask)
                    << view->addAction("Export…", view, ask)
                    << view->addAction("Copy", view, [this, view] { page_.copy(*view); });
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
    for (QAction* action : needingRun_)
        action->setEnabled(playback_.hasRun());
    const ChartSource* charts = onShow_().charts;
    exportCurrent_->setEnabled(charts != nullptr && charts->hasChart());
    copyCurrent_->setEnabled(exportCurrent_->isEnabled());
    report_->setEnabled(charts != nullptr && charts->hasResults());
}

}  // namespace gclab::ui
