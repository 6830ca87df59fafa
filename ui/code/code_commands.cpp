#include "ui/code/code_commands.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QToolButton>
#include <algorithm>
#include <exception>
#include <tuple>

#include "ui/charts/profile_exhibits.h"
#include "ui/charts/wording.h"
#include "ui/code/code_notice.h"
#include "ui/code/templates.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

CodeCommands::CodeCommands(QMainWindow& window, CodePage& page, LivePage& live, StepPage& step,
                           const LiveCommands& others, const FileMenu& files)
    : window_{window}, page_{page}, step_{step} {
    QMenu& file = *files.menu();
    QList<QAction*> foreign;
    foreign << file.actions().front() << files.entriesForRuns() << others.editMenu->actions()
            << others.runMenu->actions() << others.selectMenu->actions() << others.chartViewEntries;
    foreign.removeIf(
        [&](const QAction* action) { return action->menu() == others.collectorChoices->parent(); });
    replace(foreign);
    addToLive(others, live);

    insertBefore(file, file.actions().front(), [&] { addNew(addSubmenu(file, "&New Program")); });
    insertBefore(file, files.entriesForRuns().front(), [&] { addFileEntries(file); });
    insertBefore(file, files.exportMenu()->menuAction(), [&] { addExports(addSubmenu(file, "&Export")); });
    addClipboard(*others.editMenu);
    addFinding(*others.editMenu);
    QMenu& runs = *others.runMenu;
    insertBefore(runs, runs.actions().front(), [&] {
        run = add(runs, "&Run", "F5; Ctrl+R; F9", [this] { page_.run(); });
        stop = add(
            runs, "&Stop", "Shift+F5", [this] { page_.session().stop(); },
            [this] { return page_.session().stage() != CodeSession::Stage::Idle; });
        const auto smaller = [this] { return smallerNurseryFor(page_.document(), page_.session()); };
        add(
            runs, "Collect &More Often", "Ctrl+F5", [this, smaller] { page_.run(smaller()); },
            [this, smaller] { return page_.isVisible() && smaller(); });
        addRule(runs);
    });
    addToSelect(*others.selectMenu);
    insertBefore(*others.viewMenu, others.chartViewEntries.front(), [&] { addToView(*others.viewMenu); });
    setActive(false);
}

void CodeCommands::addToLive(const LiveCommands& others, LivePage& live) {
    PauseInspector& inspector = live.inspector();
    examine_ = addCommand(
        *others.selectMenu, "What Is Keeping This &Alive?", {"A"},
        [this, &inspector] { page_.examineLivePause(*inspector.shownPause()); },
        [&inspector] { return inspector.isOfProgram() && inspector.shownPause(); });
    inspector.offer(buttonFor("What is keeping this alive?",
                              "See what is alive after this pause, and why, on the Code page (A).",
                              [this] { examine_->trigger(); }));
}

void CodeCommands::addNew(QMenu& menu) {
    newMenu = &menu;
    for (const ProgramTemplate& start : programTemplates) {
        const qsizetype place = menu.actions().size();
        add(menu, start.title, place == 0 ? "Ctrl+N" : numbered("Ctrl+Shift+N, ", place), [this, &start] {
            page_.document().open(start.workload());
        })->setToolTip(start.summary);
    }
    menu.addSeparator();
    QMenu* builtIn = &addSubmenu(menu, "A Copy of a Built-in &Workload");
    for (const Workload& workload : builtInWorkloads())
        add(*builtIn, plainMenuText(textOf(workload.name)), numbered("Ctrl+Alt+", builtIn->actions().size()),
            [this, &workload] { page_.document().open(workload); })
            ->setToolTip(plainTooltip(textOf(workload.caption)));
    add(menu, "The &Live Page's Program", "Ctrl+Shift+N, L", [this] {
        page_.editLiveProgram();
    })->setToolTip("Edit whatever the Live page is playing.");
}

void CodeCommands::addFileEntries(QMenu& menu) {
    CodeDocument& document = page_.document();
    addRule(menu);
    add(menu, "Add an Empty &File", "Ctrl+T", [&document] { document.addNewFile(); });
    add(menu, "A&dd Files…", "Ctrl+Alt+O", [this, &document] {
        askToOpen(window_, [&document](const QStringList& paths) { document.addFiles(paths); });
    });
    add(
        menu, "&Close This File", "Ctrl+W", [&document] { document.closeCurrent(); },
        [&document] { return document.files().size() > 1; });
}

void CodeCommands::addExports(QMenu& menu) {
    exportMenu = &menu;
    MemoryPanel& memory = page_.memory();
    const auto hasCurrent = [&memory] { return memory.hasExhibit(memory.view()); };
    add(
        menu, "&Current Chart…", "Ctrl+E",
        [this, &memory] { askToExport(window_, memory.exhibit(memory.view())); }, hasCurrent);
    const auto copy = [this, &memory] {
        try {
            copyChart(window_, memory.exhibit(memory.view()));
        } catch (const std::exception& error) {
            showError(window_, textOf(error.what()));
        }
    };
    add(menu, "Cop&y Current Chart", "Ctrl+Shift+C", copy, hasCurrent);
    add(
        menu, "&Report…", "Ctrl+P", [this, &memory] { askToReport(window_, memory.report()); },
        [&memory] { return memory.hasReport(); })
        ->setToolTip("The verdict, the charts and the source with its figures, as one PDF or web page.");
    menu.addSeparator();
    for (int index = 0; index < MemoryPanel::ViewCount; ++index) {
        const auto view = static_cast<MemoryPanel::View>(index);
        add(
            menu, textOf(profileCharts[view].title) + "…", numbered("Alt+", index),
            [this, &memory, view] { askToExport(window_, memory.exhibit(view)); },
            [&memory, view] { return memory.hasExhibit(view); })
            ->setToolTip(plainTooltip(textOf(profileCharts[view].summary)));
    }
}

void CodeCommands::addClipboard(QMenu& menu) {
    add(menu, "&Undo", "Ctrl+Z", [this] { page_.editor().undo(); });
    add(menu, "&Redo", "Ctrl+Shift+Z; Ctrl+Y", [this] { page_.editor().redo(); });
    addRule(menu);
    // Editors, fields and panes of text all have slots of these names.
    for (const auto& [text, keys, slot] : {std::tuple{"Cu&t", "Ctrl+X", "cut"},
                                           {"&Copy", "Ctrl+C", "copy"},
                                           {"&Paste", "Ctrl+V", "paste"},
                                           {"Select &All", "Ctrl+A", "selectAll"}}) {
        add(menu, text, keys, [this, name = QByteArray{slot}] {
            QWidget* focus = window_.focusWidget();
            if (focus != nullptr && focus->metaObject()->indexOfSlot(name + "()") >= 0)
                QMetaObject::invokeMethod(focus, name);
        });
    }
}

SourceEditor& CodeCommands::editorOnShow() const {
    if (page_.isVisible())
        return page_.editor();
    step_.program().editSource();
    return step_.program().editor();
}

void CodeCommands::addFinding(QMenu& menu) {
    const auto opener = [this](FindBar::Task task) {
        return [this, task] { editorOnShow().findBar().open(task); };
    };
    const auto finder = [this](TextSearch::Seek seek) {
        return [this, seek] { page_.editor().findBar().findAgain(seek); };
    };
    shared_ << addRule(menu);
    shared_ << add(menu, "&Find…", "Ctrl+F", opener(FindBar::Task::Find));
    add(menu, "Find &Next", "F3", finder(TextSearch::Seek::Next));
    add(menu, "Find Pre&vious", "Shift+F3", finder(TextSearch::Seek::Previous));
    shared_ << add(menu, "R&eplace…", "Ctrl+H", opener(FindBar::Task::Replace));
    add(menu, "&Go to Line…", "Ctrl+G", opener(FindBar::Task::GoToLine));
    shared_ << add(menu, "Toggle Co&mment", "Ctrl+/", [this] { editorOnShow().tools().toggleComment(); });
}

void CodeCommands::addToSelect(QMenu& menu) {
    CodeDocument& document = page_.document();
    for (const auto& [text, keys, back] : {std::tuple{"&Next File", "Ctrl+PgDown; Ctrl+Tab", false},
                                           {"&Previous File", "Ctrl+PgUp; Ctrl+Shift+Backtab", true}}) {
        add(
            menu, text, keys,
            [&document, isBack = back] {
                const std::size_t count = document.files().size();
                document.setCurrent((document.currentIndex() + (isBack ? count - 1 : 1)) % count);
            },
            [&document] { return document.files().size() > 1; });
    }
    add(
        menu, "Next P&roblem", "F4", [this] { page_.outcome().goToNextProblem(); },
        [this] { return page_.outcome().hasProblems(); });
    addRule(menu);
    CheckpointChart& chart = page_.memory().chart();
    const auto hasChoice = [&chart] { return chart.hasChoice(); };
    add(
        menu, "&Earlier Pause", "Alt+Left", [&chart] { chart.moveAt(-1); }, hasChoice);
    add(
        menu, "&Later Pause", "Alt+Right", [&chart] { chart.moveAt(1); }, hasChoice);
    add(
        menu, "Compare with an E&arlier One", "Alt+Down", [&chart] { chart.moveSince(-1); }, hasChoice);
    add(
        menu, "Compare with a La&ter One", "Alt+Up", [&chart] { chart.moveSince(1); }, hasChoice);
    addRule(menu);
    add(menu, "The &Source", "F2", [this] { page_.editor().setFocus(); });
    add(menu, "Lea&ve the Editor or Its Search", "Esc", [this] {
        if (FindBar& bar = page_.editor().findBar(); bar.isVisible())
            bar.dismiss();
        else
            page_.outcome().focusOutput();
    });
}

void CodeCommands::addToView(QMenu& menu) {
    EditingPanel& editing = page_.editing();
    add(menu, "Zoom &In on the Source", "Ctrl++; Ctrl+=", [&editing] { editing.zoom(1); });
    add(menu, "Zoom &Out of the Source", "Ctrl+-", [&editing] { editing.zoom(-1); });
    add(menu, "Source at Its O&wn Size", "Ctrl+0", [&editing] { editing.zoom(0); });
    QAction* margin = add(menu, "Figures in the Mar&gin", "Ctrl+M", [&editing] { editing.toggleMargin(); });
    margin->setCheckable(true);
    margin->setChecked(true);
    addRule(menu);
    for (int view = 0; view < MemoryPanel::ViewCount; ++view)
        add(menu, textOf(profileCharts[view].title), numbered("Ctrl+", view),
            [this, view] { page_.memory().showView(static_cast<MemoryPanel::View>(view)); });
}

void CodeCommands::shareEditing(bool shared) const {
    for (QAction* action : shared_)
        action->setVisible(shared);
}

void CodeCommands::setActive(bool active) {
    for (const auto& [action, keys] : std::exchange(borrowed_, {}))
        action->setShortcut(keys);
    showOwnEntries(active);
    if (active)
        borrowKeys();
}

void CodeCommands::borrowKeys() {
    // In an editor, F3 and Ctrl+G mean what they do in every other.
    const auto isWanted = [this](const QKeySequence& keys) {
        return std::ranges::any_of(ownEntries(),
                                   [&](const QAction* own) { return own->shortcuts().contains(keys); });
    };
    for (const QAction* menu : window_.menuBar()->actions()) {
        for (QAction* action : menu->menu()->actions()) {
            if (action->isVisible() && !ownEntries().contains(action) && isWanted(action->shortcut())) {
                borrowed_.emplace_back(action, action->shortcut());
                action->setShortcut({});
            }
        }
    }
}

void CodeCommands::restyle(const Look& look) const {
    run->setIcon(glyph("play", look.theme.accent));
    stop->setIcon(glyph("stop", look.theme.worse));
}

CodeBar::CodeBar(const CodeCommands& commands) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(6, 1, 0, 2);
    row->setSpacing(6);
    for (const auto& [action, help] :
         {std::pair{commands.run, "Run the program, with this collector and the Live page's settings (F5)."},
          {commands.stop, "End the run here, and see its figures so far (Shift+F5)."}}) {
        auto* button = new QToolButton;
        action->setToolTip(help);
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText() + " the program");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    row->addStretch();
    for (const auto& [text, name, help, menu] :
         {std::tuple{"New", "New program", "Start from a template or a built-in workload.", commands.newMenu},
          {"Export", "Export figures", "Write a report to hand in, or save or copy a chart.",
           commands.exportMenu}}) {
        QPushButton* button = buttonFor(text, help, [] {});
        button->setAccessibleName(name);
        button->setProperty("dropsDown", true);
        button->setMenu(menu);
        row->addWidget(button);
    }
}

void CodeBar::restyle(const Look& look) {
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setIconSize(QSize{look.textSize, look.textSize} * 1.3);
}

}  // namespace gclab::ui
