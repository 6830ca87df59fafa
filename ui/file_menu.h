#pragma once

#include <QMainWindow>
#include <QMenu>
#include <functional>

#include "ui/document.h"
#include "ui/live_page.h"
#include "ui/page_role.h"

namespace gclab::ui {

/// Opening, saving and export. Each chart's context menu gets its export too.
class FileMenu {
public:
    FileMenu(QMainWindow& window, Playback& playback, Document& document, LivePage& page,
             std::function<const PageRole&()> onShow);

    /// Follows the recent files.
    void refresh();
    QMenu* menu() const { return menu_; }
    /// Those that are of no use on the Step and Code pages.
    QList<QAction*> entriesForRuns() const {
        return {workloadsMenu_->menuAction(), exportMenu_->menuAction()};
    }
    QMenu* exportMenu() const { return exportMenu_; }

private:
    void addEntries(QMenu& menu);
    void addWorkloads(QMenu& menu);
    void addExports(QMenu& menu);
    void listRecentFiles();

    QMainWindow& window_;
    Playback& playback_;
    Document& document_;
    LivePage& page_;
    std::function<const PageRole&()> onShow_;
    QMenu* menu_ = nullptr;
    QMenu* workloadsMenu_ = nullptr;
    QMenu* recentMenu_ = nullptr;
    QStringList listed_;
    QMenu* exportMenu_ = nullptr;
};

}  // namespace gclab::ui
