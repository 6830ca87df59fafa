#include <QClipboard>
#include <QHeaderView>
#include <QSpinBox>

#include "core/simulation/simulation.h"
#include "tests/ui/code/code_test.h"
#include "ui/code/templates.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Running = CodeTest;

TEST(Templates, RunToTheirEndAndCollect) {
    for (const ProgramTemplate& start : programTemplates) {
        Timeline timeline;
        Simulation{{start.workload()}, timeline}.runToEnd();
        EXPECT_EQ(timeline.ending()->outcome, Outcome::Finished) << start.file;
        EXPECT_GT(timeline.pauses().count(), 3) << start.file;
    }
}

TEST_F(Running, OneKeyPointsAtAnEventHandlerLeak) {
    runSource(leakingProgram);
    EXPECT_THAT(label("Verdict"), StartsWith("Live data grew"));
    EXPECT_THAT(label("Cause"), AllOf(HasSubstr("byte[] from a.cs:9"), HasSubstr("static Bus.Changed")));
    EXPECT_EQ(page().memory().view(), MemoryPanel::GrowthView);
    EXPECT_EQ(caretLine(), 9);
    EXPECT_THAT(rowsOf("Path from a root", 2), ElementsAre("static Bus.Changed|", "→  delegate|a.cs:10",
                                                           "→  Listener.buffer|a.cs:3", "→  byte[]|a.cs:9"));
    clickRow("Path from a root", 1);
    EXPECT_EQ(caretLine(), 10);
    EXPECT_EQ(control<QTreeView>("Retainers").currentIndex().data().toString(), "buffer: byte[]");
    EXPECT_EQ(rowsOf("Live by type").front(), "byte[]");
}

TEST_F(Running, AVerdictWithALongPathIsShownWhole) {
    runSource(
        "for (int i = 0; i < 40; i++) { Shop.sessions[\"user\" + i] = new Session(); if (i % 10 == 9) "
        "System.GC.Collect(); }\nclass Session { public byte[] Buffer = new byte[512]; }\nclass Shop { "
        "public "
        "static System.Collections.Generic.Dictionary<string, Session> sessions = new(); }");
    const auto& cause = control<QLabel>("Cause");
    EXPECT_GT(cause.heightForWidth(cause.width()), 2 * cause.fontMetrics().lineSpacing());
    EXPECT_GE(cause.height(), cause.heightForWidth(cause.width()));
}

const auto hasNoNursery = testing::Each(testing::Field(&Assignment::key, testing::Ne("young")));

TEST_F(Running, ASmallLeakInAVariableOfMainShowsAfterOneClick) {
    runSource(
        "var history = new System.Collections.Generic.List<string>();\n"
        "for (int i = 0; i < 1000; i++)\n    history.Add(new string('x', 500));");
    EXPECT_THAT(label("Cause"), HasSubstr("There was no collection"));
    takeOffer("Collect more often");
    awaitFigures();
    EXPECT_THAT(label("Verdict"), StartsWith("Live data grew by"));
    EXPECT_THAT(label("Cause"), AllOf(HasSubstr("string from a.cs:3"), HasSubstr("history")));
    EXPECT_THAT(spoken("Notice about the run"), HasSubstr("young=64 KiB"));

    runSource("System.Console.WriteLine(1);");
    EXPECT_THAT(runner().lastRun()->request.settings, hasNoNursery);
}

TEST_F(Running, ASmallerNurseryLapsesEvenIfTheNextProgramHasAMistakeAtFirst) {
    runSource("for (int i = 0; i < 1000; i++) System.GC.KeepAlive(new byte[1000]);");
    hit("Ctrl+F5");
    awaitFigures();
    EXPECT_THAT(runner().lastRun()->request.settings, testing::Not(hasNoNursery));

    window->document().open({write("b.cs", "int x = ;")});
    hit("F5");
    ASSERT_TRUE(eventually([this] { return runner().stage() == CodeSession::Stage::Idle; }));
    edit("System.Console.WriteLine(1);");
    hit("F5");
    awaitFigures();
    EXPECT_THAT(runner().lastRun()->request.settings, hasNoNursery);
}

TEST_F(Running, ALeakThatEndsInThrashingIsStillSeenToGrow) {
    runSource(
        "// @set heap=16m\nvar kept = new System.Collections.Generic.List<byte[]>();\nfor (int i = 0;; i++) "
        "{\n"
        "    var one = new byte[512];\n    if (i % 10 == 0) kept.Add(one);\n}");
    const profile::MemoryProfile& alive = *runner().alive().figures;
    EXPECT_EQ(runner().whole().figures->outcome, Outcome::OutOfMemory);
    EXPECT_LT(alive.since, *alive.at / 2);
    EXPECT_THAT(label("Verdict"), AllOf(StartsWith("Live data grew"), Not(HasSubstr("only"))));
    EXPECT_EQ(caretLine(), 4);
}

TEST_F(Running, ASteadyProgramIsToldSoAndShownItsGreatestLine) {
    runSource("\n\nvar kept = new byte[5000];\nfor (int i = 0; i < 4; i++) System.GC.Collect();\nkept[0]++;");
    EXPECT_EQ(label("Verdict"), "Live data has not grown since pause 2");
    EXPECT_THAT(label("Cause"), HasSubstr("byte[] from a.cs:3"));
    EXPECT_EQ(caretLine(), 3);
}

TEST_F(Running, SitesSortByEachFigureAndLeadToLinesThatHaveMoved) {
    runSource(leakingProgram);
    EXPECT_THAT(margin(5), AllOf(HasSubstr("ran 4,000 times"), HasSubstr("in 4,000 objects"),
                                 Not(HasSubstr("changed"))));
    EXPECT_EQ(rowsOf("Allocation by line", 2).front(), "5|int[]");
    for (const std::size_t fate : {1, 2, 3}) {
        page().memory().sortSitesBy(fate);
        EXPECT_EQ(rowsOf("Allocation by line", 2).front(), "9|byte[]") << fate;
    }
    hit("F2, Ctrl+Home");
    enter("\n\n");
    EXPECT_THAT(margin(7), AllOf(HasSubstr("ran 4,000 times"), HasSubstr("has changed")));
    EXPECT_EQ(margin(2), "");
    clickRow("Allocation by line", 0);
    EXPECT_EQ(caretLine(), 11);
    page().showFrame();
    EXPECT_THAT(spoken("Notice about the run"), HasSubstr("stale"));

    hit("F2, Ctrl+Z, Ctrl+Z");
    page().showFrame();
    EXPECT_THAT(spoken("Notice about the run"), StartsWith("Finished"));
    EXPECT_THAT(margin(5), HasSubstr("ran 4,000 times"));
}

TEST_F(Running, TheLastChoiceOfCollectionsWinsAndIsWhatIsExported) {
    runSource(leakingProgram);
    auto& at = control<QSpinBox>("Pause to examine");
    for (const int collection : {20, 3, 6})
        at.setValue(collection);
    control<QSpinBox>("Pause to compare with").setValue(99);
    awaitFigures();
    EXPECT_EQ(runner().alive().figures->at, 6);
    EXPECT_EQ(runner().alive().figures->since, 5);
    EXPECT_THAT(margin(9), AllOf(HasSubstr("ran 400 times"), HasSubstr("after pause 6")));

    const Exhibit exhibit = page().memory().exhibit(page().memory().view());
    EXPECT_EQ(exhibit.name, "growth");
    EXPECT_THAT(exhibit.flags, testing::IsSupersetOf({"6", "5"}));
    EXPECT_EQ(exhibit.data.runs.at(0).request.workload.files.at(0).text, leakingProgram);
    hit("Ctrl+Shift+C");
    EXPECT_FALSE(QApplication::clipboard()->image().isNull());

    hit("Alt+Right, Shift+F5");
    at.setValue(0);
    awaitFigures();
    EXPECT_EQ(runner().alive().figures->at, std::nullopt);
}

TEST_F(Running, AStackTraceLeadsIntoAnotherFile) {
    window->document().open(
        {write("a.cs", "System.Console.WriteLine(\"<b>before\");\nB.Fail();"),
         write("b.cs",
               "class B {\n  public static void Fail() {\n    throw new System.Exception(\"no\");\n  }\n}")});
    hit("F5");
    awaitFigures();
    EXPECT_EQ(pane("Program output"), "<b>before");
    EXPECT_THAT(rowsOf("Problems"),
                ElementsAre(HasSubstr("no"), "at B.Fail in b.cs:3", HasSubstr(" in a.cs:2")));
    clickRow("Problems", 1);
    EXPECT_EQ(files().current().shortName(), "b.cs");
    EXPECT_EQ(caretLine(), 3);
    EXPECT_THAT(margin(3), HasSubstr("Exception"));
}

TEST_F(Running, AnEndlessRunIsStoppedAndStillHasFigures) {
    edit("// @set young=64k\nobject last;\nfor (;;) last = new int[4];");
    hit("F5");
    ASSERT_TRUE(eventually(
        [this] { return runner().lastRun() && runner().lastRun()->timeline->pauses().count() > 2; }));
    awaitFrames();
    hit("Shift+F5");
    awaitFigures();
    EXPECT_THAT(spoken("Notice about the run"), StartsWith("Stopped"));
    EXPECT_THAT(margin(3), HasSubstr("int[]"));
    EXPECT_EQ(runner().failure(), "");
}

TEST_F(Running, AnErrorStopsTheRunAndLeavesTheLastOnesFigures) {
    runSource(leakingProgram);
    hit("Ctrl+End");
    enter("class {");
    hit("Ctrl+Home, F5");
    awaitFigures();
    EXPECT_EQ(caretLine(), 13);
    EXPECT_THAT(margin(5), HasSubstr("ran 4,000 times"));
    EXPECT_EQ(playback().request().workload.files.front().text, leakingProgram);
}

TEST_F(Running, ACommandDoesNothingOnceItsFiguresAreGone) {
    runSource(leakingProgram);
    awaitFrames();
    const QList<QAction*> actions = window->findChildren<QAction*>();
    const auto exportChart = std::ranges::find_if(actions, [](const QAction* action) {
        return action->isEnabled() && action->shortcut() == QKeySequence{"Ctrl+E"};
    });
    ASSERT_NE(exportChart, actions.end());
    runner().clear();
    (*exportChart)->trigger();
    EXPECT_EQ(window->findChild<QDialog*>(), nullptr);
}

TEST_F(Running, TheOtherPagesGetTheProgramAndGiveTheSettings) {
    playback().change({"collector", "serial"});
    playback().change({"heap", "8m"});
    const std::string text =
        "// @parameter turns 1..100 Turns: How many.\nconst int Turns = 5;\nSystem.Console.Write(Turns);";
    runSource(text);
    EXPECT_THAT(spoken("Notice about the run"), HasSubstr("Serial heap=8m"));
    EXPECT_EQ(timeline().output().text(), "5");
    playback().change({"turns", "7"});
    page().showFrame();
    EXPECT_THAT(spoken("Notice about the run"), HasSubstr("settings have changed"));
    hit("F5");
    awaitFigures();
    EXPECT_EQ(pane("Program output"), "7");

    hit("F8");
    EXPECT_EQ(session().draft().front().text, text);
    hit("Shift+F7");
    page().editor().tools().replaceAll({"= 5"}, "= 9");
    hit("F5");
    awaitFigures();
    EXPECT_EQ(pane("Program output"), "9");
}

TEST_F(Running, APauseOnTheLivePageLeadsHere) {
    hit("F6");
    playback().play(requestFor(leakingProgram));
    hit("F");
    awaitEnd();
    cursor().select(9);
    awaitFrames();
    click("What is keeping this alive?");
    awaitFigures();
    EXPECT_TRUE(page().isVisible());
    EXPECT_EQ(source(), leakingProgram);
    EXPECT_EQ(runner().alive().figures->at, 10);
    EXPECT_THAT(margin(5), HasSubstr("ran 4,000 times"));
}

}  // namespace
}  // namespace gclab::ui
