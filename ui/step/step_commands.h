#pragma once

#include <QMainWindow>
#include <QMenu>
#include <functional>
#include <vector>

#include "ui/commands.h"
#include "ui/file_menu.h"
#include "ui/live_commands.h"
#include "ui/step/presentation.h"

namespace gclab::ui {

/// The Lessons menu, and the Step page's entries in the other menus. While that page is on show, they stand
/// in for the entries that drive the Live page, and take over their keys.
class StepCommands : PageCommands {
public:
    struct StridePair {
        QString name;
        QAction* backwards = nullptr;
        QAction* forwards = nullptr;
    };

    StepCommands(QMainWindow& window, Playback& playback, StepPage& page, Presentation& presentation,
                 const LiveCommands& others, const FileMenu& files, std::function<void(WindowPage)> showPage);

    /// Whether the Step page is on show.
    void setActive(bool active) { showOwnEntries(active); }
    void restyle(const Look& look);

    std::vector<StridePair> strides;
    QAction* allLessons = nullptr;
    QAction* present = nullptr;
    QMenu* collectMenu = nullptr;
    QMenu* exportMenu = nullptr;

private:
    void addToFile(QMenu& menu, QAction* before);
    void addToEdit(QMenu& menu);
    void addStrides(QMenu& menu);
    void addPlaying(QMenu& menu);
    void addRunning(QMenu& menu);
    void addCollectors(QMenu& menu);
    void addToSelect(QMenu& menu);
    void addToView(QMenu& menu);
    void addLessonsMenu();
    void watchLive();
    void showPlaying();

    QMainWindow& window_;
    Playback& playback_;
    StepPage& page_;
    StepSession& session_;
    Presentation& presentation_;
    std::function<void(WindowPage)> showPage_;

    QAction* first_ = nullptr;
    QAction* play_ = nullptr;
    QAction* last_ = nullptr;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

}  // namespace gclab::ui
