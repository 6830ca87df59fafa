#include "ui/file_menu.h"

#include <QMenuBar>
#include <exception>

#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/menus.h"
#include "ui/plain_text.h"
#include "ui/workload_chooser.h"

namespace gclab::ui {

FileMenu::FileMenu(QMainWindow& window, Playback& playback, Document& document, LivePage& page,
                   TunePage& tune)
    : window_{window}, playback_{playback}, document_{document}, page_{page}, tune_{tune} {
    addEntries(*window.menuBar()->addMenu("&File"));
}

void FileMenu::addEntries(QMenu& menu) {
    menu_ = &menu;
    addCommand(menu, "&Open…", QKeySequence::Open,
               [this] { askToOpen(window_, [this](const QStringList& paths) { document_.open(paths); }); });
    recentMenu_ = menu.addMenu("Open &Recent");
    listRecentFiles();
    addWorkloads(*menu.addMenu("Built-in &Workloads"));
    menu.addSeparator();
    const auto forPageOnShow = [this](const auto& act) {
        return [this, act] {
            if (document_.code().isOnShow())
                act(document_.code());
            else
                document_.steps().isOnShow() ? act(document_.steps()) : act(document_);
        };
    };
    addCommand(menu, "&Save", QKeySequence::Save, forPageOnShow([](auto& files) { files.save(); }));
    addCommand(menu, "Save &As…", {"Ctrl+Shift+S"}, forPageOnShow([](auto& files) { files.saveAs(); }));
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
    exportCurrent_ = addCommand(menu, "&Current Chart…", {"Ctrl+E"}, [this] {
        if (tune_.isVisible())
            tune_.exportChart();
        else
            exportChart(page_.board().current());
    });
    copyCurrent_ = addCommand(menu, "Cop&y Current Chart", {"Ctrl+Shift+C"}, [this] {
        if (tune_.isVisible())
            tune_.copyChart();
        else
            copy(page_.board().current());
    });
    report_ = addCommand(menu, "&Report…", {"Ctrl+P"}, [this] {
        if (tune_.isVisible())
            tune_.report();
        else
            askToReport(window_, reportOf(playback_.comparison(), page_.timeCursor().selectedRange()));
    });
    menu.addSeparator();
    qsizetype place = 0;
    for (ChartView* view : page_.board().views()) {
        const auto ask = [this, view] { exportChart(*view); };
        needingRun_ << addCommand(menu, textOf(view->definition().title) + "…", numbered("Alt+", place++),
                                  ask)
                    << view->addAction("Export…", view, ask)
                    << view->addAction("Copy", view, [this, view] { copy(*view); });
    }
}

void FileMenu::exportChart(const ChartView& view) {
    askToExport(window_, view.exhibit());
}

void FileMenu::copy(const ChartView& view) {
    try {
        copyChart(view.exhibit());
    } catch (const std::exception& error) {
        showError(window_, textOf(error.what()));
    }
}

void FileMenu::listRecentFiles() {
    listed_ = document_.recentFiles();
    recentMenu_->clear();
    recentMenu_->setEnabled(!listed_.isEmpty());
    for (const QString& path : listed_) {
        addCommand(*recentMenu_, plainMenuText(printable(path)),
                   numbered("Ctrl+L, ", recentMenu_->actions().size()),
                   [this, path] { document_.open({path}); });
    }
    recentMenu_->addSeparator();
    addCommand(*recentMenu_, "&Clear the List", {"Ctrl+L, 0"}, [this] { document_.setRecentFiles({}); });
}

void FileMenu::refresh() {
    if (listed_ != document_.recentFiles())
        listRecentFiles();
    for (QAction* action : needingRun_)
        action->setEnabled(playback_.hasRun());
    exportCurrent_->setEnabled(tune_.isVisible() ? tune_.hasChart() : playback_.hasRun());
    copyCurrent_->setEnabled(exportCurrent_->isEnabled());
    report_->setEnabled(tune_.isVisible() ? tune_.hasResults() : playback_.hasRun());
}

}  // namespace gclab::ui
