#include <QMenuBar>
#include <QToolTip>

#include "tests/ui/code/code_test.h"

namespace gclab::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Editing = CodeTest;

TEST_F(Editing, IndentsBlocksAndNothingElse) {
    edit("");
    enter("class A {\npublic int x;\nvoid F() {\nvar s = \"{\";\n\n}\n}");
    EXPECT_EQ(source(), "class A {\n    public int x;\n    void F() {\n        var s = \"{\";\n\n    }\n}");
    hit("Ctrl+A");
    enter("{}");
    hit("Left");
    enter("\nx");
    EXPECT_EQ(source(), "{\n    x\n}");
}

TEST_F(Editing, IndentsWithTabsIfTheFileDoesAndUndoesANewLineInOneStep) {
    const std::string text = "{\n\tif (a) {}\n}";
    edit(text);
    hit("Down, End, Left");
    enter("\n");
    EXPECT_EQ(source(), "{\n\tif (a) {\n\t\t\n\t}\n}");
    hit("Ctrl+Z");
    EXPECT_EQ(source(), text);
}

TEST_F(Editing, IgnoresTheCaseOfAnyLetter) {
    edit("Élève 😀 élèves ÉLÈVE élève");
    TextTools& tools = page().editor().tools();
    EXPECT_EQ(tools.find({.text = "élève", .matchesCase = true}, TextSearch::Seek::Here).count, 2);
    EXPECT_EQ(tools.replaceAll({.text = "élève", .wholeWords = true}, "pupil"), 3);
    EXPECT_EQ(source(), "pupil 😀 élèves pupil pupil");
}

TEST_F(Editing, TogglesCommentsInOneStep) {
    const std::string text = "  a;\n\n    b; // é\nc;";
    edit(text);
    hit("Shift+Down, Shift+Down, Shift+Down, Ctrl+/");
    EXPECT_EQ(source(), "  // a;\n\n  //   b; // é\nc;");
    hit("Ctrl+/");
    EXPECT_EQ(source(), text);
    hit("Ctrl+Z, Ctrl+Z");
    EXPECT_EQ(source(), text);
    EXPECT_FALSE(files().isModified());
}

TEST_F(Editing, TabGoesFromWhatIsSoughtToItsReplacement) {
    edit("cat");
    hit("Ctrl+H, Tab");
    EXPECT_EQ(window->focusWidget()->accessibleName(), "Replace with");
    hit("Esc, Ctrl+F, Tab");
    EXPECT_EQ(window->focusWidget()->accessibleName(), "Previous match");
}

TEST_F(Editing, TheTunePagesKeysDoNotLeadAwayFromAnEditor) {
    hit("F2, Ctrl+Return");
    EXPECT_TRUE(page().isVisible());
    hit("F8, F2, Ctrl+G");
    EXPECT_TRUE(window->stepPage().isVisible());
}

TEST_F(Editing, FindsReplacesAndGoesToALine) {
    const std::string text = "é cat\nCat\ncatalogue\ncat";
    edit(text);
    hit("Ctrl+H");
    enter("cat\n");
    EXPECT_EQ(caretLine(), 2);
    const FindBar& bar = page().editor().findBar();
    EXPECT_EQ(bar.findChild<QLabel*>()->text(), "2 of 4");
    hit("Shift+F3, Shift+F3");
    EXPECT_EQ(caretLine(), 4);
    for (QCheckBox* option : bar.findChildren<QCheckBox*>())
        option->click();
    bar.findChildren<QLineEdit*>().at(1)->setFocus();
    enter("a cat\n");
    EXPECT_EQ(source(), "é cat\nCat\ncatalogue\na cat");
    bar.findChildren<QPushButton*>().back()->click();
    EXPECT_EQ(source(), "é a cat\nCat\ncatalogue\na a cat");
    hit("Esc, Ctrl+Z, Ctrl+Z");
    EXPECT_EQ(source(), text);
    for (const auto& [typed, line] : {std::pair{"3\n", 3}, {"999\n", 4}, {"0\n", 1}}) {
        hit("Ctrl+G");
        enter(typed);
        EXPECT_EQ(caretLine(), line);
    }
    EXPECT_TRUE(bar.isHidden());
}

TEST_F(Editing, ListsErrorsAsTheyAreTypedAndExplainsThemOnHover) {
    edit("int x = 1;\n");
    enter("nowhere = 2;\n");
    ASSERT_TRUE(eventually([this] { return !runner().errors().empty(); }));
    EXPECT_THAT(rowsOf("Problems"), ElementsAre(testing::AllOf(HasSubstr("a.cs:1"), HasSubstr("nowhere"))));
    EXPECT_EQ(caretLine(), 2);

    QWidget& viewport = *page().editor().findChild<QAbstractScrollArea*>()->viewport();
    QHelpEvent hover{QEvent::ToolTip, {60, 6}, viewport.mapToGlobal(QPoint{60, 6})};
    QApplication::sendEvent(&viewport, &hover);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("nowhere"));

    clickRow("Problems", 0);
    enter("var ");
    EXPECT_TRUE(eventually([this] { return runner().errors().empty(); }));
}

TEST_F(Editing, TheStepPagesEditorHasTheSameTools) {
    hit("F8, F2, Ctrl+Home, Ctrl+/");
    EXPECT_NE(editor().text(), session().sides().front().request.workload.files.front().text);
    hit("Ctrl+F");
    EXPECT_TRUE(editor().findBar().isVisible());
    hit("Esc");
    EXPECT_FALSE(editor().findBar().isVisible());
}

QStringList keysInMenus(const QList<QAction*>& entries) {
    QStringList keys;
    for (const QAction* action : entries) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (action->menu())
            keys << keysInMenus(action->menu()->actions());
        for (const QKeySequence& shortcut : action->shortcuts())
            keys << shortcut.toString();
    }
    return keys;
}

TEST_F(Editing, NoKeyMeansTwoThingsAndOtherPagesGetTheirsBack) {
    QStringList here = keysInMenus(window->menuBar()->actions());
    EXPECT_EQ(here.removeDuplicates(), 0);
    for (const WindowPage other : {WindowPage::Live, WindowPage::Step, WindowPage::Tune}) {
        window->showPage(other);
        const QStringList before = keysInMenus(window->menuBar()->actions());
        EXPECT_TRUE(before.contains("Ctrl+G"));
        window->showPage(WindowPage::Code);
        EXPECT_EQ(keysInMenus(window->menuBar()->actions()), here);
        window->showPage(other);
        EXPECT_EQ(keysInMenus(window->menuBar()->actions()), before);
    }
}

TEST_F(Editing, EveryControlIsNamedAndExplained) {
    runSource(leakingProgram);
    hit("Ctrl+H");
    expectControlsNamedAndExplained();
}

}  // namespace
}  // namespace gclab::ui
