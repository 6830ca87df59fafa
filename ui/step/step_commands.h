#pragma once

#include <QMainWindow>
#include <QMenu>
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "ui/commands.h"
#include "ui/file_menu.h"
#include "ui/step/presentation.h"

namespace gclab::ui {

/// The Lessons menu, and the Step page's entries in the other menus. While that page is on show, they stand
/// in for the entries that drive the Live page, and take over their keys.
class StepCommands {
public:
    struct StridePair {
        QString name;
        QAction* backwards = nullptr;
        QAction* forwards = nullptr;
    };

    StepCommands(QMainWindow& window, Playback& playback, StepPage& page, Presentation& presentation,
                 const Commands& others, const FileMenu& files, std::function<void(WindowPage)> showPage);

    /// Whether the Step page is on show.
    void setActive(bool active);
    /// Follows the session.
    void refresh();
    void restyle(const Look& look);

    std::vector<StridePair> strides;
    QAction* allLessons = nullptr;
    QAction* present = nullptr;
    QMenu* collectMenu = nullptr;
    QMenu* exportMenu = nullptr;

private:
    /// An entry that is there only with the page.
    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& act, std::function<bool()> enabled = {});
    QMenu& addSubmenu(QMenu& menu, const QString& title);
    void addRule(QMenu& menu) { ofSteps_ << menu.addSeparator(); }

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

    QMainWindow& window_;
    Playback& playback_;
    StepPage& page_;
    StepSession& session_;
    Presentation& presentation_;
    std::function<void(WindowPage)> showPage_;

    QList<QAction*> ofRuns_;
    QList<QAction*> ofSteps_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    QAction* first_ = nullptr;
    QAction* play_ = nullptr;
    QAction* last_ = nullptr;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

}  // namespace gclab::ui
