#include "ui/step/step_commands.h"

#include <QFileInfo>
#include <QMenuBar>
#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/collectors/catalogue.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/plain_text.h"
#include "ui/step/handout_dialogs.h"
#include "ui/step/lesson_gallery.h"

namespace gclab::ui {
namespace {

/// The plain key is for the stage. The other works in the editor too.
struct StrideKeys {
    Stride stride;
    /// With the mnemonic of the entry that goes forwards.
    const char* name;
    const char* backwards;
    const char* forwards;
};

constexpr std::array strideKeys{
    StrideKeys{Stride::Action, "&Action", "Left; Alt+Left", "Right; Alt+Right"},
    StrideKeys{Stride::Statement, "S&tatement", "Up; Alt+Up", "Down; Alt+Down"},
    StrideKeys{Stride::Phase, "P&hase", "Shift+P; Alt+,", "P; Alt+."},
    StrideKeys{Stride::Collection, "C&ollection", "Shift+N; Alt+PgUp", "N; Alt+PgDown"}};

/// For an entry that is also a button.
QAction* withKeyInTooltip(QAction* action) {
    action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                       ')');
    return action;
}

}  // namespace

StepCommands::StepCommands(QMainWindow& window, Playback& playback, StepPage& page,
                           Presentation& presentation, const LiveCommands& others, const FileMenu& files,
                           std::function<void(WindowPage)> showPage)
    : window_{window},
      playback_{playback},
      page_{page},
      session_{page.session()},
      presentation_{presentation},
      showPage_{std::move(showPage)} {
    others.runMenu->addSeparator();
    addCommand(
        *others.runMenu, "Step Through This Pro&gram", {"Shift+F8"},
        [this] { page_.document().open(playback_.request()); }, [this] { return !playback_.isLogged(); });
    replace(files.entriesForRuns() + others.editMenu->actions() + others.runMenu->actions() +
            others.selectMenu->actions() + others.chartViewEntries);

    addToFile(*files.menu(), files.exportMenu()->menuAction());
    addToEdit(*others.editMenu);
    addStrides(*others.runMenu);
    addPlaying(*others.runMenu);
    addRunning(*others.runMenu);
    addCollectors(*others.runMenu);
    addToSelect(*others.selectMenu);
    insertBefore(*others.viewMenu, others.chartViewEntries.front(), [&] { addToView(*others.viewMenu); });
    addLessonsMenu();
    page_.shown = [this] { showPlaying(); };
    setActive(false);
}

void StepCommands::addToFile(QMenu& menu, QAction* before) {
    insertBefore(menu, menu.actions().front(), [&] {
        addCommand(menu, "&New Program", QKeySequence::New, [this] { page_.document().startNewProgram(); });
    });
    insertBefore(menu, before, [&] { exportMenu = &addSubmenu(menu, "&Export"); });
    const auto stem = [this] { return QFileInfo{page_.document().name()}.completeBaseName(); };
    const auto hasRun = [this] {
        return session_.stepper().run() != nullptr && !session_.recording() && !session_.isStale();
    };
    add(
        *exportMenu, "Export &Slides…", "Ctrl+E", [=, this] { askToExportSlides(window_, session_, stem()); },
        hasRun);
    add(
        *exportMenu, "Make &Worksheet…", "Ctrl+P",
        [=, this] { askToMakeWorksheet(window_, session_, stem()); }, hasRun);
}

void StepCommands::addToEdit(QMenu& menu) {
    SourceEditor& editor = page_.program().editor();
    // In the editor they are about the text, and elsewhere about the settings, as long as those have a
    // history.
    const auto ofText = [this, &editor] { return editor.hasFocus() || session_.isStale(); };
    add(menu, "&Undo", "Ctrl+Z",
        [=, this, &editor] { ofText() || !session_.canUndo() ? editor.undo() : session_.undo(); });
    add(menu, "&Redo", "Ctrl+Shift+Z; Ctrl+Y",
        [=, this, &editor] { ofText() || !session_.canRedo() ? editor.redo() : session_.redo(); });
    addRule(menu);
    add(menu, "Edit the &Source", "F2", [this] { page_.program().editSource(); });
    add(menu, "Parame&ters", "Ctrl+M", [this] {
        page_.setFocus();  // Or the editor would inherit it from a parameter.
        page_.program().toggleSettings();
    });
}

void StepCommands::addStrides(QMenu& menu) {
    for (const StrideKeys& keys : strideKeys) {
        const auto entry = [&](const QString& text, const char* shortcuts, Direction direction) {
            return withKeyInTooltip(add(menu, text, shortcuts, [this, stride = keys.stride, direction] {
                session_.move(stride, direction);
            }));
        };
        const QString name = QString{keys.name}.remove('&');
        QAction* forwards = entry(QString{"Next "} + keys.name, keys.forwards, Direction::Forwards);
        strides.push_back({name, entry("Previous " + name, keys.backwards, Direction::Backwards), forwards});
    }
    add(menu, "Run to the Caret's &Line", "F4",
        [this] { page_.program().runToLine(page_.program().editor().caretLine()); });
    addRule(menu);
}

void StepCommands::addPlaying(QMenu& menu) {
    Stepper& stepper = session_.stepper();
    play_ = add(menu, "&Play Steps", "Space; F10",
                [this, &stepper] { session_.isStale() ? session_.run() : stepper.togglePlaying(); });
    play_->setToolTip("Play or pause (Space)");
    QMenu& go = addSubmenu(menu, "&Go To");
    first_ = add(go, "&First Step", "Home; Alt+Home", [&stepper] { stepper.goTo(0); });
    last_ = add(go, "&Last Step", "End; Alt+End",
                [&stepper] { stepper.goTo(std::numeric_limits<Stepper::Position>::max()); });
    add(
        go, "The &Missed Store", "M", [&stepper] { showMissedStore(stepper); },
        [&stepper] { return missedStoreOf(stepper).has_value(); });
    add(
        go, "The &Earlier Record", "Shift+Home", [this] { session_.recordEarlier(); },
        [this] { return session_.sides().front().firstStatement > 0; });
    add(
        go, "The &Next Record", "Shift+End", [this] { session_.recordLater(); },
        [this] { return session_.isCutShort(); });
    add(menu, "&Slower", "[", [this] { page_.changeSpeed(-1); });
    add(menu, "&Faster", "]", [this] { page_.changeSpeed(1); });
    page_.addPlayButtons({withKeyInTooltip(first_), play_, withKeyInTooltip(last_)});
    addRule(menu);
}

void StepCommands::addRunning(QMenu& menu) {
    add(menu, "&Run the Source", "F9; Ctrl+R", [this] { session_.run(); });
    collectMenu = &addSubmenu(menu, "Collect &Now");
    add(
        *collectMenu, "&Full Collection", "C; F12", [this] { session_.collectNow(Reach::Full); },
        [this] { return session_.canCollect(); });
    const auto hasYoung = [](const Scenario& side) { return collectorFor(side.request).traits.generational; };
    add(
        *collectMenu, "&Young Collection", "Y; Shift+F12", [this] { session_.collectNow(Reach::Young); },
        [=, this] { return session_.canCollect() && std::ranges::any_of(session_.sides(), hasYoung); });
}

void StepCommands::addCollectors(QMenu& menu) {
    QMenu& left = addSubmenu(menu, "&Collector");
    QMenu& right = addSubmenu(menu, "Compare &With");
    for (const CollectorInfo& collector : collectors()) {
        const qsizetype place = left.actions().size();
        add(left, textOf(collector.title), numbered("Ctrl+K, ", place),
            [this, &collector] { session_.chooseCollector(0, collector.name); });
        add(right, textOf(collector.title), numbered("Ctrl+J, ", place),
            [this, &collector] { session_.addSide(collector.name); });
    }
    right.addSeparator();
    add(right, "The &Same, with Other Settings", "Ctrl+J, S", [this] {
        session_.addSide(collectorFor(session_.sides().front().request).name);
        page_.program().showSettingsTab();
    });
    add(
        right, "&Nothing", "Ctrl+J, 0", [this] { session_.removeSide(1); },
        [this] { return session_.sides().size() == 2; });
    page_.offerToCompare(right);
    add(menu, "Watch on the Li&ve Page", "Shift+F6", [this] { watchLive(); });
}

void StepCommands::watchLive() {
    if (session_.isStale())
        session_.run();
    if (session_.problem())
        return;
    const std::size_t side = std::min(session_.stepper().chosenSide(), session_.sides().size() - 1);
    playback_.playSaved(session_.sides()[side].request);
    showPage_(WindowPage::Live);
}

void StepCommands::addToSelect(QMenu& menu) {
    Stepper& stepper = session_.stepper();
    add(menu, "&Next Object", "O", [&stepper] { stepper.selectNeighbour(Direction::Forwards); });
    add(menu, "&Previous Object", "Shift+O", [&stepper] { stepper.selectNeighbour(Direction::Backwards); });
    add(
        menu, "The Object of This &Step", "S",
        [&stepper] {
            const bool isWaiting = !stepper.run()->moved(stepper.position(), stepper.chosenSide());
            const std::size_t side =
                isWaiting ? stepper.sideCount() - 1 - stepper.chosenSide() : stepper.chosenSide();
            stepper.select(stepper.step(side).object, side);
        },
        [&stepper] { return stepper.run() != nullptr; });
    add(
        menu, "The Other Si&de", "X",
        [&stepper] { stepper.select(stepper.selected(), 1 - stepper.chosenSide()); },
        [&stepper] { return stepper.sideCount() == 2; });
    addRule(menu);
    add(menu, "N&othing, or Leave the Editor", "Esc", [this, &stepper] {
        if (page_.hasKeys())
            stepper.select(ObjectId::None);
        page_.setFocus();
    });
}

void StepCommands::addToView(QMenu& menu) {
    SourceEditor& editor = page_.program().editor();
    // Remotes send either of these to start a talk.
    present = add(menu, "&Present", "F5; Shift+F5", [this] { presentation_.setOn(true); });
    add(
        menu, "&Blank the Screen", "B; .", [this] { presentation_.blank(); },
        [this] { return presentation_.isOn(); });
    addRule(menu);
    add(menu, "Zoom &In on the Source", "Ctrl++; Ctrl+=", [&editor] { editor.zoom(1); });
    add(menu, "Zoom &Out of the Source", "Ctrl+-", [&editor] { editor.zoom(-1); });
    add(menu, "Source at Its O&wn Size", "Ctrl+0", [&editor] { editor.zoom(0); });
}

void StepCommands::addLessonsMenu() {
    QMenuBar& bar = *window_.menuBar();
    auto& menu = *new QMenu{"&Lessons", &bar};
    bar.insertMenu(bar.actions().last(), &menu);  // Help stays at the end.
    menu.setToolTipsVisible(true);
    StepDocument& document = page_.document();
    allLessons = addCommand(menu, "&All Lessons…", {"F3"},
                            [this, &document] { showLessonGallery(window_, document); });
    addCommand(menu, "&Open a Lesson File…", {"Shift+F3"},
               [this, &document] { askToOpenLesson(window_, document); });
    addRule(menu);
    const auto inLesson = [this] { return session_.lesson() != nullptr; };
    add(menu, "&Next Screen", "PgDown", [this] { Presentation::turn(page_, Direction::Forwards); });
    add(menu, "&Previous Screen", "PgUp", [this] { Presentation::turn(page_, Direction::Backwards); });
    add(
        menu, "&Return to the Lesson", "L", [this, &document] { document.showScreen(session_.screen()); },
        inLesson);
    add(
        menu, "&Close the Lesson", "Ctrl+W", [this] { session_.closeLesson(); }, inLesson);
    menu.addSeparator();
    qsizetype place = 0;
    for (const Lesson& lesson : builtInLessons())
        addCommand(menu, plainMenuText(textOf(lesson.title)), numbered("Ctrl+U, ", place++),
                   [&document, lesson] { document.open(lesson); })
            ->setToolTip(plainTooltip(plainSummaryOf(lesson)));
}

void StepCommands::showPlaying() {
    const bool playing = session_.stepper().playing();
    const QIcon& icon = playing ? pauseIcon_ : playIcon_;
    if (play_->icon().cacheKey() != icon.cacheKey())
        play_->setIcon(icon);
    play_->setText(playing ? "&Pause" : "&Play Steps");
}

void StepCommands::restyle(const Look& look) {
    playIcon_ = glyph("play", look.theme.accent);
    pauseIcon_ = glyph("pause", look.theme.accent);
    first_->setIcon(glyph("first", look.theme.text));
    last_->setIcon(glyph("next", look.theme.text));
    for (const StridePair& pair : strides) {
        pair.backwards->setIcon(glyph("backwards", look.theme.text));
        pair.forwards->setIcon(glyph("forwards", look.theme.text));
    }
    showPlaying();
}

}  // namespace gclab::ui
