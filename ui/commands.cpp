#include "ui/commands.h"

#include <QMenuBar>
#include <tuple>

#include "core/collectors/catalogue.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act) {
    QAction* action = menu.addAction(text, keys);
    QObject::connect(action, &QAction::triggered, &menu, act);
    return action;
}

/// The shortcut of a list's item, which counts from 0: "Ctrl+1".
QKeySequence numbered(const QString& modifiers, qsizetype item) {
    return item < 9 ? QKeySequence{modifiers + QString::number(item + 1)} : QKeySequence{};
}

QString menuTitleOf(const ChartView& view) {
    return textOf(view.definition().title);
}

}  // namespace

Commands::Commands(QMainWindow& window, Playback& playback, LivePage& page, const Look& look,
                   const std::function<void(ColourScheme)>& chooseScheme)
    : window_{window}, playback_{playback}, page_{page}, look_{look} {
    addFileMenu();
    addRunMenu();
    addPausesMenu();
    addViewMenu(chooseScheme);
    addHelpMenu();
    addChartContextMenus();
}

void Commands::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu("&File");
    addCommand(menu, "&Open C# Files…", QKeySequence::Open, [this] { askToOpen(window_, playback_); });
    QMenu& workloads = *menu.addMenu("Built-in &Workloads");
    workloads.setToolTipsVisible(true);
    for (const Workload& workload : builtInWorkloads()) {
        addCommand(workloads, plainMenuText(textOf(workload.name)),
                   numbered("Ctrl+Alt+", workloads.actions().size()),
                   [this, &workload] { playback_.play({workload}); })
            ->setToolTip(plainTooltip(textOf(workload.caption)));
    }
    menu.addSeparator();
    addCommand(menu, "&Save Current Chart as PNG…", QKeySequence::Save,
               [this] { askToSave(window_, page_.board().current(), look_.theme); });
    exportMenu = menu.addMenu("&Export as PNG");
    for (ChartView* view : page_.board().views()) {
        addCommand(*exportMenu, menuTitleOf(*view) + "…", numbered("Alt+", exportMenu->actions().size()),
                   [this, view] { askToSave(window_, *view, look_.theme); });
    }
    menu.addSeparator();
    // QKeySequence::Quit is empty on a desktop that Qt does not know.
    addCommand(menu, "&Quit", {"Ctrl+Q"}, [this] { window_.close(); })->setMenuRole(QAction::QuitRole);
}

void Commands::addRunMenu() {
    QMenu& menu = *window_.menuBar()->addMenu("&Run");
    playOrPause = addCommand(menu, "&Play", {"Space"}, [this] { playback_.togglePlaying(); });
    playOrPause->setToolTip("Play or pause (Space)");
    nextCollection = addCommand(menu, "&Next Collection", {"N"}, [this] { playback_.runToNextCollection(); });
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
    addCommand(menu, "&More Parameters", {"Ctrl+M"}, [this] { page_.parameters().toggleMore(); });
    addCommand(menu, "R&eset Parameters", {"Ctrl+Shift+R"}, [this] { playback_.resetSettings(); });
}

void Commands::addCollectorMenu(QMenu& menu) {
    collectorChoices = new QActionGroup{&menu};
    for (const CollectorInfo& collector : collectors()) {
        const auto choose = [this, &collector] {
            try {
                playback_.change({std::string{collectorKey}, collector.name});
            } catch (const SettingError& error) {
                showError(window_, textOf(error.what()));
            }
        };
        const QKeySequence keys = numbered("Ctrl+K, ", menu.actions().size());
        collectorChoices->addAction(addCommand(menu, textOf(collector.title), keys, choose))
            ->setCheckable(true);
    }
}

void Commands::addPausesMenu() {
    TimeCursor& cursor = page_.timeCursor();
    QMenu& menu = *window_.menuBar()->addMenu("&Select");
    addCommand(menu, "&Earlier Pause", QKeySequence::Back, [&cursor] { cursor.selectNeighbour(-1); });
    addCommand(menu, "&Later Pause", QKeySequence::Forward, [&cursor] { cursor.selectNeighbour(1); });
    addCommand(menu, "Lon&gest Pause", {"L"}, [&cursor] { cursor.selectLongest(); });
    menu.addSeparator();
    addCommand(menu, "&Nothing, and Show All Charts", QKeySequence::Cancel, [this, &cursor] {
        cursor.select(std::nullopt);
        page_.board().toggleEnlarged(nullptr);
        page_.setFocus();
    });
}

void Commands::addViewMenu(const std::function<void(ColourScheme)>& chooseScheme) {
    TimeCursor& cursor = page_.timeCursor();
    QMenu& menu = *window_.menuBar()->addMenu("&View");
    addCommand(menu, "Zoom &In", {}, [&cursor] {
        cursor.zoom(0.5);
    })->setShortcuts({QKeySequence{"Ctrl++"}, QKeySequence{"Ctrl+="}});
    addCommand(menu, "Zoom &Out", QKeySequence::ZoomOut, [&cursor] { cursor.zoom(2); });
    addCommand(menu, "Pan &Left", {"Shift+Left"}, [&cursor] { cursor.pan(-cursor.range().length() / 4); });
    addCommand(menu, "Pan &Right", {"Shift+Right"}, [&cursor] { cursor.pan(cursor.range().length() / 4); });
    addCommand(menu, "&Whole Run", {"Ctrl+0"}, [&cursor] { cursor.showWholeRun(); });
    menu.addSeparator();
    QMenu& enlarge = *menu.addMenu("&Enlarge");
    for (ChartView* view : page_.board().views()) {
        addCommand(enlarge, menuTitleOf(*view), numbered("Ctrl+", enlarge.actions().size()),
                   [this, view] { page_.board().toggleEnlarged(view); });
    }
    addCommand(menu, "Out&put", {"Ctrl+Shift+O"},
               [this] { page_.console().setCurrentIndex(ConsolePanel::OutputTab); });
    addCommand(menu, "&GC Log", {"Ctrl+Shift+G"},
               [this] { page_.console().setCurrentIndex(ConsolePanel::GcLogTab); });
    menu.addSeparator();
    auto* schemes = new QActionGroup{&menu};
    for (const auto& [text, keys, scheme] :
         {std::tuple{"&System Colours", "Ctrl+Shift+Y", ColourScheme::System},
          {"Ligh&t", "Ctrl+Shift+L", ColourScheme::Light},
          {"&Dark", "Ctrl+Shift+D", ColourScheme::Dark}}) {
        const auto choose = [chooseScheme, chosen = scheme] { chooseScheme(chosen); };
        schemes->addAction(addCommand(menu, text, {keys}, choose))->setCheckable(true);
    }
    schemes->actions().front()->setChecked(true);
    menu.addSeparator();
    addCommand(menu, "&Full Screen", {"F11"},
               [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Commands::addHelpMenu() {
    QMenu& menu = *window_.menuBar()->addMenu("&Help");
    addCommand(menu, "&About gclab", QKeySequence::HelpContents, [this] { showAbout(window_); });
}

void Commands::addChartContextMenus() {
    for (ChartView* view : page_.board().views()) {
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        view->addAction("Enlarge or Restore", view, view->doubleClicked);
        view->addAction("Save as PNG…", view, [this, view] { askToSave(window_, *view, look_.theme); });
    }
}

void Commands::restyle() {
    playIcon_ = glyph("play", look_.theme.accent);
    pauseIcon_ = glyph("pause", look_.theme.accent);
    nextCollection->setIcon(glyph("next", look_.theme.text));
    restart->setIcon(glyph("restart", look_.theme.text));
    refresh();
}

void Commands::refresh() {
    const QIcon& icon = playback_.running() ? pauseIcon_ : playIcon_;
    if (playOrPause->icon().cacheKey() != icon.cacheKey())
        playOrPause->setIcon(icon);
    playOrPause->setText(playback_.running() ? "&Pause" : "&Play");
    nextCollection->setEnabled(!playback_.over());
    for (std::size_t index = 0; index < collectors().size(); ++index) {
        if (collectors()[index].name == playback_.timeline().description().collector)
            collectorChoices->actions().at(static_cast<qsizetype>(index))->setChecked(true);
    }
}

}  // namespace gclab::ui
