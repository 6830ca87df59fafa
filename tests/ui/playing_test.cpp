#include <QScrollBar>
#include <QSlider>

#include "core/simulation/simulation.h"
#include "tests/ui/window_test.h"

namespace gclab::ui {
namespace {

using Playing = WindowTest;
using testing::HasSubstr;

TEST_F(Playing, TheOpeningPlaysSlowlyUnderItsCaptionAndThenOffersARestart) {
    open(std::nullopt);
    ASSERT_TRUE(eventually([this] { return timeline().elapsed() > ModelTime{}; }));
    EXPECT_EQ(spoken("Caption"), openingWorkload().caption);
    EXPECT_LT(playback().speed().notch(), Speed::near(0.001).notch());
    EXPECT_FALSE(control("Restart the run").isVisible());

    QTest::keyClick(&control<QSlider>("Speed"), Qt::Key_End);
    awaitEnd();
    ASSERT_TRUE(control("Restart the run").isVisible());
    click("Restart the run");
    EXPECT_TRUE(eventually([this] { return !timeline().ending(); }));
}

TEST_F(Playing, PauseHoldsTheRunAndPlayReleasesIt) {
    open(requestFor(endlessProgram));
    ASSERT_TRUE(eventually([this] { return timeline().elapsed() > ModelTime{}; }));
    click("Play or pause");
    ASSERT_TRUE(eventually([this] { return control<QLabel>("State").text() == "Paused"; }));
    awaitStandstill();
    const ModelTime held = timeline().elapsed();
    awaitFrames();
    EXPECT_EQ(timeline().elapsed(), held);
    EXPECT_EQ(timeline().latest().time, held);

    press("Space");
    EXPECT_TRUE(eventually([&] { return timeline().elapsed() > held; }));
}

TEST_F(Playing, NextCollectionRunsExactlyOne) {
    open(requestFor(endlessProgram));
    click("Play or pause");
    awaitStandstill();
    const std::uint64_t before = timeline().pauses().count();
    for (std::uint64_t step = 1; step <= 3; ++step) {
        click("Next collection");
        awaitStandstill();
        EXPECT_EQ(timeline().pauses().count(), before + step);
    }
}

TEST_F(Playing, WatchingChangesNothing) {
    open(requestFor(pinningProgram));
    playback().setSpeed(Speed::near(0.005));
    awaitEnd();

    Timeline bare;
    Simulation{requestFor(pinningProgram), bare}.runToEnd();
    ASSERT_GT(bare.pauses().count(), 10);
    EXPECT_EQ(timeline().pauses().totals(), bare.pauses().totals());
    EXPECT_TRUE(std::ranges::equal(timeline().samples(), bare.samples()));
    EXPECT_EQ(timeline().latest(), bare.latest());
}

TEST_F(Playing, QuittingStopsAnEndlessLoop) {
    open(requestFor(programWith("for (;;) {}")));
    press("F");
    ASSERT_TRUE(eventually([this] { return timeline().elapsed() > ModelTime{}; }));
    press("Ctrl+Q");
    EXPECT_FALSE(window->isVisible());
    window.reset();  // Joins the worker.
}

TEST_F(Playing, OutputAndTheLogShowInTheirPanes) {
    runToEnd(pinningProgram);
    EXPECT_EQ(pane("Output"), "done");
    press("Ctrl+Shift+G");
    EXPECT_THAT(pane("GC log"), HasSubstr("GC_MINOR"));
}

TEST_F(Playing, TheLogFollowsItsEndUntilTheUserScrollsBack) {
    open(requestFor(endlessProgram));
    press("Space");
    press("Ctrl+Shift+G");
    const auto collect = [this](int times) {
        for (int time = 0; time < times; ++time) {
            press("N");
            ASSERT_TRUE(eventually([this] { return !playback().running(); }));
        }
        awaitFrames();
    };
    QScrollBar& scroll = *control<QPlainTextEdit>("GC log").verticalScrollBar();
    collect(10);
    window->resize(1000, 600);
    collect(1);
    EXPECT_GT(scroll.value(), 0);
    EXPECT_EQ(scroll.value(), scroll.maximum());

    scroll.triggerAction(QScrollBar::SliderToMinimum);
    collect(2);
    EXPECT_EQ(scroll.value(), 0);
}

TEST_F(Playing, AFloodOfOutputKeepsOnlyItsEnd) {
    runToEnd(
        programWith("for (int i = 0; i < 200000; i++) Console.WriteLine(i);"
                    "for (int i = 0; i < 2000; i++) Console.Write('x');"));
    const QStringList lines = QString::fromStdString(pane("Output")).split('\n');
    ASSERT_EQ(lines.size(), LogPane::lineLimit);
    EXPECT_EQ(lines.back(), QString(LogPane::longestLine, 'x'));
    EXPECT_EQ(lines[lines.size() - 1 - 2000 / LogPane::longestLine], "199999");
}

TEST_F(Playing, AProgramsDeathShowsItsTraceAndTheChartsStay) {
    runToEnd(programWith("GC.Collect(); last.ToString();"));
    EXPECT_THAT(spoken("Caption"), HasSubstr("NullReferenceException"));
    EXPECT_TRUE(control("Problem").isVisible());
    EXPECT_THAT(pane("Problem"), HasSubstr("Program.Main"));
    EXPECT_THAT(spoken("Pause inspector"), HasSubstr("GC.Collect"));
}

}  // namespace
}  // namespace gclab::ui
