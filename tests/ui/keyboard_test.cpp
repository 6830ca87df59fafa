#include <QMenuBar>
#include <array>
#include <functional>

#include "tests/ui/window_test.h"
#include "ui/commands.h"

namespace gclab::ui {
namespace {

constexpr std::array everyWindowPage{WindowPage::Live, WindowPage::Step, WindowPage::Tune, WindowPage::Code};

class Keyboard : public WindowTest {
protected:
    static void type(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }
    static bool isInEditor() { return QApplication::focusWidget()->inherits("QsciScintilla"); }

    /// The names of the controls that Tab reaches from the page switch, until it comes back there.
    QStringList tabRound() const {
        QStringList names;
        control("Page").setFocus();
        do {
            const QWidget& focus = *QApplication::focusWidget();
            names << focus.accessibleName();
            EXPECT_FALSE(focus.accessibleName().isEmpty()) << focus.metaObject()->className();
            EXPECT_FALSE(focus.toolTip().isEmpty()) << names.back().toStdString();
            if (isInEditor())
                press("Esc");
            type(Qt::Key_Tab);
        } while (!control("Page").hasFocus() && names.size() < 100);
        EXPECT_TRUE(control("Page").hasFocus()) << "trapped at " << names.back().toStdString();
        return names;
    }
};

void expectOwnKeys(const QList<QAction*>& entries, QList<QKeySequence>& taken, QStringList& keyless) {
    QList<QKeySequence> mnemonics;
    for (const QAction* action : entries) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        SCOPED_TRACE(action->text().toStdString());
        if (const QKeySequence mnemonic = QKeySequence::mnemonic(action->text()); !mnemonic.isEmpty()) {
            EXPECT_FALSE(mnemonics.contains(mnemonic));
            mnemonics << mnemonic;
        }
        if (action->menu())
            expectOwnKeys(action->menu()->actions(), taken, keyless);
        // Lists are numbered, and the digits run out.
        if (action->menu() == nullptr && action->shortcuts().isEmpty() && entries.indexOf(action) < 9)
            keyless << action->text();
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_FALSE(taken.contains(keys));
            taken << keys;
        }
    }
}

TEST_F(Keyboard, EveryActionHasAShortcutOfItsOwnAndSharesNoMnemonic) {
    open(requestFor(endlessProgram));
    for (const WindowPage page : everyWindowPage) {
        window->showPage(page);
        QList<QKeySequence> taken;
        QStringList keyless;
        expectOwnKeys(window->menuBar()->actions(), taken, keyless);
        EXPECT_GT(taken.size(), 30);
        // The Code page's editor borrows three keys.
        EXPECT_EQ(keyless.join(", "),
                  page == WindowPage::Code ? "&Goal, &All Lessons…, &Open a Lesson File…" : "");
    }
}

TEST_F(Keyboard, TabGoesRoundEveryPageAndPastItsEditor) {
    runToEnd(pinningProgram);
    for (const WindowPage page : everyWindowPage) {
        window->showPage(page);
        awaitFrames();
        EXPECT_GT(tabRound().size(), 5);
    }
}

TEST_F(Keyboard, TabReadsTheLivePageFromTheLeftEvenAfterItsPanelIsMadeAgain) {
    runToEnd(programWith("for (int i = 0; i < 9; i++) { last = new int[4]; GC.Collect(); }"));
    playback().change({"collector", "serial"});
    awaitEnd();
    const QStringList wanted{"Workload", "Export",       "Restart the run", "More parameters", "Heap in use",
                             "Pauses",   "Console tabs", "Output",          "Node counts"};
    QStringList reached = tabRound();
    reached.removeIf([&](const QString& name) { return !wanted.contains(name); });
    EXPECT_EQ(reached.join(", "), wanted.join(", "));
}

TEST_F(Keyboard, AChartIsMarkedSelectsAPauseAndIsEnlarged) {
    runToEnd(pinningProgram);
    control("Heap in use").setFocus();
    type(Qt::Key_Tab);
    ASSERT_TRUE(control("Pauses").hasFocus());
    const auto isMarked = [this] { return control("Pauses").findChild<QWidget*>("focusRing") != nullptr; };
    EXPECT_TRUE(isMarked());
    type(Qt::Key_Left);
    EXPECT_EQ(cursor().selectedPause(), timeline().pauses().count() - 1);
    type(Qt::Key_Enter);
    EXPECT_FALSE(control("Heap in use").isVisible());
    press("Esc");
    EXPECT_TRUE(eventually(std::not_fn(isMarked)));
}

TEST_F(Keyboard, SpaceTicksAKeptRun) {
    runToEnd(pinningProgram);
    press("K");
    awaitFrames();
    press("Ctrl+Shift+K");
    type(Qt::Key_Space);
    EXPECT_FALSE(playback().kept().entries().at(0).compared);
    EXPECT_TRUE(playback().over());
}

TEST_F(Keyboard, TheTunePageLeavesTheHiddenChartsAlone) {
    runToEnd(pinningProgram);
    press("F7");
    press("L");
    press("Ctrl+2");
    EXPECT_FALSE(cursor().selectedPause());
    EXPECT_FALSE(window->livePage().isAncestorOf(QApplication::focusWidget()));
}

using Command = OffscreenTest;

TEST_F(Command, IsEnabledWhileItFitsAndAsksAgainWhenItIsGiven) {
    QMenu menu;
    QMenu& submenu = *menu.addMenu("More");
    bool fits = true;
    bool menuFits = true;
    int given = 0;
    QAction* action = addCommand(
        submenu, "Count", {}, [&] { ++given; }, [&] { return fits; });
    addCondition(*submenu.menuAction(), [&] { return menuFits; });
    action->trigger();
    for (bool* condition : {&menuFits, &fits}) {
        *condition = false;
        action->trigger();
        enableFittingCommands(menu);
        EXPECT_EQ(action->isEnabled(), fits);
        EXPECT_EQ(submenu.menuAction()->isEnabled(), menuFits);
        *condition = true;
    }
    EXPECT_EQ(given, 1);
}

}  // namespace
}  // namespace gclab::ui
