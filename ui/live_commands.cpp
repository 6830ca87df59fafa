#include "ui/live_commands.h"

#include <QMenuBar>
#include <functional>
#include <tuple>
#include <utility>

#include "core/collectors/catalogue.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/commands.h"
#include "ui/dialogs.h"
#include "ui/help/manual_window.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

QString menuTitleOf(const ChartView& view) {
    return textOf(view.definition().title);
}

}  // namespace

LiveCommands::LiveCommands(QMainWindow& window, Playback& playback, LivePage& page, const Look& look,
                           Preferences& preferences, std::function<void()> preferencesChanged)
    : window_{window},
      playback_{playback},
      page_{page},
      look_{look},
      preferences_{preferences},
      preferencesChanged_{std::move(preferencesChanged)} {
    addEditMenu();
    addRunMenu();
    addSelectMenu();
    addViewMenu();
    addHelpCommands(*window.menuBar()->addMenu("&Help"), window);
    addChartContextMenus();
}

void LiveCommands::addEditMenu() {
    QMenu& menu = *window_.menuBar()->addMenu("&Edit");
    editMenu = &menu;
    addCommand(
        menu, "&Undo Setting", {"Ctrl+Z"}, [this] { playback_.undo(); },
        [this] { return playback_.canUndo(); });
    addCommand(
        menu, "&Redo Setting", {}, [this] { playback_.redo(); }, [this] { return playback_.canRedo(); })
        ->setShortcuts({QKeySequence{"Ctrl+Shift+Z"}, QKeySequence{"Ctrl+Y"}});
    menu.addSeparator();
    addCommand(
        menu, "&Keep This Run", {"K"}, [this] { playback_.keep(); }, [this] { return playback_.canKeep(); });
    addCommand(
        menu, "&Dismiss the Previous Run", {"D"}, [this] { playback_.dismissPrevious(); },
        [this] { return playback_.previous() != nullptr; });
    addCommand(
        menu, "Use &One Table of Costs", {"U"}, [this] { playback_.shareCosts(); },
        [this] { return playback_.canShareCosts(); });
}

void LiveCommands::addRunMenu() {
    QMenu& menu = *window_.menuBar()->addMenu("&Run");
    runMenu = &menu;
    playOrPause = addCommand(menu, "&Play", {"Space"}, [this] { playback_.togglePlaying(); });
    playOrPause->setToolTip("Play or pause (Space)");
    nextCollection = addCommand(
        menu, "&Next Collection", {"N"}, [this] { playback_.runToNextCollection(); },
        [this] { return !playback_.over(); });
    nextCollection->setToolTip("Run to the end of the next collection (N)");
    restart = addCommand(menu, "&Restart", {}, [this] { playback_.restart(); });
    restart->setShortcuts({QKeySequence{"Ctrl+R"}, QKeySequence{"F5"}});
    restart->setToolTip("Read the program again, and play it from the start (Ctrl+R)");
    menu.addSeparator();
    addCommand(menu, "&Slower", {"["}, [this] { playback_.setSpeed(playback_.speed().slower()); });
    addCommand(menu, "&Faster", {"]"}, [this] { playback_.setSpeed(playback_.speed().faster()); });
    addCommand(menu, "Flat &Out", {"F"}, [this] { playback_.setSpeed(Speed::flatOut()); });
    menu.addSeparator();
    addCollectorMenu(*menu.addMenu("&Collector"));
    addCounterMenu(*menu.addMenu("No&de Counter"));
    for (QAction* action : menu.actions())
        addCondition(*action, [this] { return !playback_.isLogged(); });
    addCommand(
        menu, "&More Parameters", {"Ctrl+M"}, [this] { parametersOnShow->toggleMore(); },
        [this] { return parametersOnShow != nullptr; });
    addCommand(menu, "R&eset Parameters", {"Ctrl+Shift+R"}, [this] { playback_.resetSettings(); });
}

void LiveCommands::addCollectorMenu(QMenu& menu) {
    collectorChoices = new QActionGroup{&menu};
    for (const CollectorInfo& collector : collectors()) {
        const auto choose = [this, &collector] {
            try {
                playback_.change({std::string{collectorKey}, collector.name});
            } catch (const SettingError& error) {
                showError(window_, textOf(error.what()));
            }
        };
        const QString keys = numbered("Ctrl+K, ", menu.actions().size());
        collectorChoices->addAction(addCommand(menu, textOf(collector.title), keys, choose))
            ->setCheckable(true);
    }
}

void LiveCommands::addCounterMenu(QMenu& menu) {
    NodeView& nodes = page_.board().nodes();
    addCommand(menu, "&Enable or Disable", {"C"}, [&nodes] { nodes.toggleCounting(); });
    addCommand(menu, "&Reset", {"Shift+C"}, [&nodes] { nodes.resetCounts(); });
    menu.addSeparator();
    using Tag = std::optional<NodeTag>;
    for (const auto& [text, keys, tag] : {std::tuple{"All &Nodes", "Ctrl+T, N", Tag{}},
                                          {"&Statements", "Ctrl+T, S", NodeTag::Statement},
                                          {"&Calls", "Ctrl+T, C", NodeTag::Call},
                                          {"&Allocations", "Ctrl+T, A", NodeTag::Allocation}})
        addCommand(menu, text, {keys}, [&nodes, chosen = tag] { nodes.setTag(chosen); });
}

void LiveCommands::addChartsMenu(QMenu& menu) {
    chartsMenu = &menu;
    ChartBoard& board = page_.board();
    menu.setToolTipsVisible(true);
    for (ChartView* view : board.views()) {
        QAction* action = addCommand(menu, menuTitleOf(*view), numbered("Ctrl+J, ", menu.actions().size()),
                                     [&board, view] { board.choose(view, view->isHidden()); });
        action->setCheckable(true);
        action->setToolTip(plainTooltip(textOf(view->definition().summary)));
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [action, view] { action->setChecked(!view->isHidden()); });
    }
    menu.addSeparator();
    addCommand(menu, "As Many as &Fit", {"Ctrl+J, 0"}, [&board] { board.forgetChoices(); });
}

void LiveCommands::addSelectMenu() {
    TimeCursor& cursor = page_.timeCursor();
    QMenu& menu = *window_.menuBar()->addMenu("&Select");
    selectMenu = &menu;
    addCommand(menu, "&Earlier Pause", QKeySequence::Back, [&cursor] { cursor.selectNeighbour(-1); });
    addCommand(menu, "&Later Pause", QKeySequence::Forward, [&cursor] { cursor.selectNeighbour(1); });
    addCommand(menu, "Lon&gest Pause", {"L"}, [&cursor] { cursor.selectLongest(); });
    addCommand(menu, "The &Range in View", {"R"},
               [&cursor] { cursor.selectRange(cursor.range().from, cursor.range().to); });
    menu.addSeparator();
    addCommand(menu, "&Nothing", QKeySequence::Cancel, [this, &cursor] {
        cursor.select(std::nullopt);
        cursor.clearRange();
        page_.board().toggleEnlarged(nullptr);
        page_.setFocus();
    });
    keepToPage(menu.actions());
}

void LiveCommands::addViewMenu() {
    TimeCursor& cursor = page_.timeCursor();
    QMenu& menu = *window_.menuBar()->addMenu("&View");
    viewMenu = &menu;
    addCommand(menu, "Zoom &In", {}, [&cursor] {
        cursor.zoom(0.5);
    })->setShortcuts({QKeySequence{"Ctrl++"}, QKeySequence{"Ctrl+="}});
    addCommand(menu, "Zoom &Out", QKeySequence::ZoomOut, [&cursor] { cursor.zoom(2); });
    addCommand(menu, "Pan &Left", {"Shift+Left"}, [&cursor] { cursor.pan(-cursor.range().length() / 4); });
    addCommand(menu, "Pan &Right", {"Shift+Right"}, [&cursor] { cursor.pan(cursor.range().length() / 4); });
    addCommand(menu, "&Whole Run", {"Ctrl+0"}, [&cursor] { cursor.showWholeRun(); });
    againstBytes_ = addCommand(
        menu, "Against &Bytes Allocated", {"B"},
        [&cursor] {
            cursor.plotAgainst(cursor.against() == Against::Time ? Against::Allocation : Against::Time);
        },
        [this] { return tellsAllocation(playback_.timeline()); });
    againstBytes_->setCheckable(true);
    menu.addSeparator();
    addChartsMenu(*menu.addMenu("&Charts"));
    QMenu& enlarge = *menu.addMenu("&Enlarge");
    for (ChartView* view : page_.board().views()) {
        addCommand(enlarge, menuTitleOf(*view), numbered("Ctrl+", enlarge.actions().size()),
                   [this, view] { page_.board().toggleEnlarged(view); });
    }
    const auto showTab = [this](ConsolePanel::Tab tab) {
        return [this, tab] {
            page_.console().setCurrentIndex(tab);
            page_.console().currentWidget()->setFocus();
        };
    };
    const auto isProgram = [this] { return !playback_.isLogged(); };
    addCommand(menu, "Out&put", {"Ctrl+Shift+O"}, showTab(ConsolePanel::OutputTab), isProgram);
    addCommand(menu, "Simulated &GC Log", {"Ctrl+Shift+G"}, showTab(ConsolePanel::GcLogTab), isProgram);
    addCommand(menu, "Li&nes of the Log", {"Ctrl+Shift+U"}, showTab(ConsolePanel::LinesTab),
               std::not_fn(isProgram));
    addCommand(menu, "Table of R&uns", {"Ctrl+Shift+K"}, showTab(ConsolePanel::RunsTab));
    chartViewEntries = menu.actions();
    keepToPage(chartViewEntries);
    menu.addSeparator();
    addPreferences(menu);
    menu.addSeparator();
    addCommand(menu, "&Full Screen", {"F11"},
               [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void LiveCommands::addPreferences(QMenu& menu) {
    const auto stepText = [this](int step) {
        return [this, step] {
            preferences_.textStep += step;
            preferencesChanged_();
        };
    };
    const auto hasRoom = [this] {
        const int step = preferences_.textStep;
        return step < Preferences::largestTextStep &&
               textSizeFor(window_.size(), step + 1) > textSizeFor(window_.size(), step);
    };
    addCommand(menu, "L&arger Text", {"Ctrl+]"}, stepText(1), hasRoom);
    addCommand(menu, "S&maller Text", {"Ctrl+["}, stepText(-1), [this] { return preferences_.textStep > 0; });
    auto* schemes = new QActionGroup{&menu};
    for (const auto& [text, keys, scheme] :
         {std::tuple{"S&ystem Colours", "Ctrl+Shift+Y", ColourScheme::System},
          {"Lig&ht", "Ctrl+Shift+L", ColourScheme::Light},
          {"Dar&k", "Ctrl+Shift+D", ColourScheme::Dark}}) {
        QAction* action = schemes->addAction(addCommand(menu, text, {keys}, [this, chosen = scheme] {
            preferences_.scheme = chosen;
            preferencesChanged_();
        }));
        action->setCheckable(true);
        action->setChecked(scheme == preferences_.scheme);
    }
}

void LiveCommands::keepToPage(const QList<QAction*>& entries) {
    for (QAction* action : entries)
        addCondition(*action, [this] { return !page_.isHidden(); });
}

void LiveCommands::addChartContextMenus() {
    for (ChartView* view : page_.board().views()) {
        addCommand(view->contextMenu(), "&Enlarge or Restore", {}, view->toggleEnlarged);
        addCommand(view->contextMenu(), "&Hide", {}, [this, view] { page_.board().choose(view, false); });
    }
}

void LiveCommands::restyle() {
    playIcon_ = glyph("play", look_.theme.accent);
    pauseIcon_ = glyph("pause", look_.theme.accent);
    nextCollection->setIcon(glyph("next", look_.theme.text));
    restart->setIcon(glyph("restart", look_.theme.text));
    refresh();
}

void LiveCommands::refresh() {
    const QIcon& icon = playback_.running() ? pauseIcon_ : playIcon_;
    if (playOrPause->icon().cacheKey() != icon.cacheKey())
        playOrPause->setIcon(icon);
    playOrPause->setText(playback_.running() ? "&Pause" : "&Play");
    for (std::size_t index = 0; index < collectors().size(); ++index) {
        if (collectors()[index].name == playback_.timeline().description().collector)
            collectorChoices->actions().at(static_cast<qsizetype>(index))->setChecked(true);
    }
}

}  // namespace gclab::ui
