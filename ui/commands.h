#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <functional>

#include "ui/live_page.h"

namespace gclab::ui {

/// The menus that drive and show the run. Each action has its shortcut. The tool bar borrows some.
class Commands {
public:
    Commands(QMainWindow& window, Playback& playback, LivePage& page, const Look& look,
             Preferences& preferences, std::function<void()> preferencesChanged);

    /// Follows the state of the run.
    void refresh();
    /// Follows a change of Look.
    void restyle();

    QAction* playOrPause = nullptr;
    QAction* nextCollection = nullptr;
    QAction* restart = nullptr;
    QMenu* chartsMenu = nullptr;
    QMenu* editMenu = nullptr;
    QMenu* runMenu = nullptr;
    QMenu* selectMenu = nullptr;
    QMenu* viewMenu = nullptr;
    /// Those of the View menu that are about charts.
    QList<QAction*> chartViewEntries;
    /// In the order of `collectors()`.
    QActionGroup* collectorChoices = nullptr;

private:
    void addEditMenu();
    void addRunMenu();
    void addCollectorMenu(QMenu& menu);
    void addCounterMenu(QMenu& menu);
    void addChartsMenu(QMenu& menu);
    void addPausesMenu();
    void addViewMenu();
    void addPreferences(QMenu& menu);
    void addHelpMenu();
    void addChartContextMenus();

    QMainWindow& window_;
    Playback& playback_;
    LivePage& page_;
    const Look& look_;
    Preferences& preferences_;
    std::function<void()> preferencesChanged_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* keep_ = nullptr;
    QAction* dismiss_ = nullptr;
    /// Of no use on a log.
    QList<QAction*> ofPrograms_;
    QAction* againstBytes_ = nullptr;
    QAction* lines_ = nullptr;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

}  // namespace gclab::ui
