#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <functional>

#include "ui/live_page.h"

namespace gclab::ui {

/// The menu bar: every action there is, each with its shortcut. The tool bar borrows some.
class Commands {
public:
    Commands(QMainWindow& window, Playback& playback, LivePage& page, const Look& look,
             const std::function<void(ColourScheme)>& chooseScheme);

    /// Follows the state of the run.
    void refresh();
    /// Follows a change of Look.
    void restyle();

    QAction* playOrPause = nullptr;
    QAction* nextCollection = nullptr;
    QAction* restart = nullptr;
    QMenu* exportMenu = nullptr;
    /// In the order of `collectors()`.
    QActionGroup* collectorChoices = nullptr;

private:
    void addFileMenu();
    void addRunMenu();
    void addCollectorMenu(QMenu& menu);
    void addPausesMenu();
    void addViewMenu(const std::function<void(ColourScheme)>& chooseScheme);
    void addHelpMenu();
    void addChartContextMenus();

    QMainWindow& window_;
    Playback& playback_;
    LivePage& page_;
    const Look& look_;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

}  // namespace gclab::ui
