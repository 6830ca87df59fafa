#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <functional>

#include "ui/live_page.h"

namespace gclab::ui {

/// The menus that drive and show the Live page's run. The other pages add to them. Each action has its
/// shortcut. The tool bar borrows some.
class LiveCommands {
public:
    LiveCommands(QMainWindow& window, Playback& playback, LivePage& page, const Look& look,
                 Preferences& preferences, std::function<void()> preferencesChanged);

    /// Has the words, the icons and the ticks follow the state of the run.
    void refresh();
    /// Follows a change of Look.
    void restyle();

    /// Null if the page on show has none.
    ParameterPanel* parametersOnShow = nullptr;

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
    void addSelectMenu();
    void addViewMenu();
    void addPreferences(QMenu& menu);
    void addChartContextMenus();
    /// The Tune page has these menus too, but not the charts that some entries are about.
    void keepToPage(const QList<QAction*>& entries);

    QMainWindow& window_;
    Playback& playback_;
    LivePage& page_;
    const Look& look_;
    Preferences& preferences_;
    std::function<void()> preferencesChanged_;
    QAction* againstBytes_ = nullptr;
    QIcon playIcon_;
    QIcon pauseIcon_;
};

}  // namespace gclab::ui
