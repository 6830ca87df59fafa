#include <algorithm>

#include "core/analysis/usage_columns.h"
#include "tests/ui/logs/log_test.h"
#include "ui/charts/figure.h"
#include "ui/charts/report.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using OpeningLogs = LogTest;

TEST_F(OpeningLogs, ALogFillsTheChartsThatItCanAndNothingIsCalledModelTime) {
    openLog({write("gc.log", plainLog(0, 180))});
    EXPECT_EQ(pauses(), 180);
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("Total pause 360 ms"));
    EXPECT_THAT(spoken("Caption"), HasSubstr("Parallel on HotSpot"));
    EXPECT_THAT(spoken("Pause inspector"), AllOf(HasSubstr("2:59:59.998"), Not(HasSubstr("Objects traced"))));
    EXPECT_THAT(pane("Lines"), StartsWith("181 lines"));
    EXPECT_EQ(words("Logged time"), "3 h");
    EXPECT_TRUE(chart("Heap in use").isVisible());
    for (const char* name :
         {"Heap map", "Node counts", "Stalls", "Speed", "Collector", "Play or pause", "Restart the run"})
        EXPECT_FALSE(control(name).isVisible()) << name;
    EXPECT_THAT(words("Replay match"), HasSubstr("arallel"));
    EXPECT_FALSE(words("Next step").empty());

    const std::string report = htmlOf(reportOf(playback().comparison())).toLower().toStdString();
    EXPECT_THAT(report, AllOf(HasSubstr("real gc log"), Not(HasSubstr("model time"))));
    EXPECT_THAT(bytesOf(chart("Pauses").exhibit(), {}, FigureFormat::Svg).toStdString(),
                AllOf(HasSubstr("logged time"), HasSubstr(">2:00:00<"), Not(HasSubstr("model time"))));
    EXPECT_THAT(csvOf(chart("Pauses").exhibit().table({})), StartsWith("pause,logged_time_ms,"));
}

TEST_F(OpeningLogs, WhatALogLacksIsNotInvented) {
    openLog({write("gc.log", plainLog(0, 3))});
    const auto whyEmpty = [this](const char* name) {
        return chartNamed(name).create()->whyEmpty(timeline()).toStdString();
    };
    EXPECT_THAT(whyEmpty("references"), HasSubstr("gc+phases+ref=debug"));
    EXPECT_THAT(whyEmpty("types"), HasSubstr("No GC log holds this"));
    EXPECT_EQ(whyEmpty("stalls"), "Parallel does not log this.");
    EXPECT_EQ(std::ranges::count(csvOf(chart("Promotion").exhibit().table({})), '\n'), 1);

    openLog(
        {write("bare.log", "Using Serial\nGC(0) Pause Young (Allocation Failure) 40M->8M(64M) 2.000ms\n")});
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("Throughput – the log has no clock"));
    EXPECT_THAT(whyEmpty("mmu"), HasSubstr("uptime"));
}

TEST_F(OpeningLogs, ARefusalIsShownAsTextAndLeavesTheLogOnShow) {
    openLog({write("gc.log", plainLog(0, 3))});
    window->document().openLogs(
        {write("<b>old.log", "1.234: [GC (Allocation Failure)  65536K->1234K(251392K), 0.0021 secs]\n")});
    awaitLog();
    EXPECT_THAT(words("Reading"), AllOf(HasSubstr("<b>old.log"), HasSubstr("JDK 8")));
    EXPECT_EQ(control<QLabel>("Reading").textFormat(), Qt::PlainText);
    EXPECT_EQ(pauses(), 3);
    click("Close");
    awaitFrames();
    EXPECT_FALSE(control("Reading").isVisible());

    window->document().open({write("other.log", plainLog(0, 5))});
    window->logs().cancel();
    awaitLog();
    EXPECT_EQ(pauses(), 3);
}

TEST_F(OpeningLogs, OneFileOfARotatedSetOffersTheRestWhichAreOneRecentEntry) {
    write("gc.log.0", plainLog(0, 4));
    openLog({write("gc.log", plainLog(4, 3))});
    EXPECT_EQ(pauses(), 3);
    click("Open the whole set");
    awaitLog();
    EXPECT_EQ(pauses(), 7);
    EXPECT_FALSE(control("Reading").isVisible());
    EXPECT_EQ(window->document().recentFiles().front().split(Document::betweenFiles).size(), 2);
}

TEST_F(OpeningLogs, TheRunsOfOneFileAreChosenComparedAndSaved) {
    openLog({write("gc.log", plainLog(0, 4) + plainLog(0, 6, 3))});
    EXPECT_EQ(pauses(), 6);
    press("K");
    press("Alt+PgUp");
    awaitLog();
    EXPECT_EQ(pauses(), 4);
    EXPECT_EQ(control<QComboBox>("Logged run").currentText(), "Run 1 of 2: 4 pauses");
    ASSERT_EQ(cursor().scene().others.size(), 1);

    const std::string saved = folder.filePath("both.gclab").toStdString();
    save({.runs = playback().comparison()}, saved);
    playback().kept().clear();
    openLog({QString::fromStdString(saved)});
    EXPECT_EQ(originOf(timeline()), Origin::Log);
    EXPECT_EQ(pauses(), 4);
    ASSERT_EQ(playback().compared().size(), 1);
    EXPECT_EQ(playback().compared().front()->run.timeline->pauses().count(), 6);

    playback().choose(*findBuiltInWorkload("cementing"));
    ASSERT_TRUE(eventually([this] { return playback().hasRun() && control("Speed").isVisible(); }));
    EXPECT_TRUE(isSimulated(timeline()));
}

TEST_F(OpeningLogs, OnlyALineThatCouldChangeATotalIsWarnedOf) {
    openLog({write("gc.log", plainLog(0, 2) + "the program's own output\n" + plainLog(2, 2))});
    EXPECT_THAT(spoken("Caption"), Not(HasSubstr("could change")));
    openLog({write("cut.log",
                   plainLog(0, 2) +
                       "[130.000s][info][gc] GC(2) Pause Young (Allocation Failure) 40M->8M(64M) ?ms\n" +
                       plainLog(3, 2))});
    EXPECT_THAT(spoken("Caption"), HasSubstr("could change a total"));
}

TEST_F(OpeningLogs, FollowingKeepsTheSelectionAndCrossesARotation) {
    const QString path = write("gc.log", plainLog(0, 4));
    openLog({path});
    click("Follow");
    awaitLog();
    cursor().select(1);
    QFile file{path};
    ASSERT_TRUE(file.open(QFile::Append));
    file.write(plainLog(4, 2).c_str());
    file.close();
    ASSERT_TRUE(eventually([this] { return pauses() == 6; }));
    ASSERT_TRUE(file.rename(path + ".0"));
    write("gc.log", plainLog(6, 3));
    ASSERT_TRUE(eventually([this] { return pauses() == 9; }));
    awaitFrames();
    EXPECT_EQ(cursor().selectedPause(), 1);
    click("Follow");
    ASSERT_TRUE(eventually([this] { return timeline().ending().has_value(); }));
    EXPECT_EQ(pauses(), 9);
}

TEST_F(OpeningLogs, FollowingKeepsWhatWasRotatedAwaySinceItWasOpened) {
    const QString path = write("gc.log", plainLog(0, 4));
    openLog({path});
    ASSERT_TRUE(QFile::rename(path, path + ".0"));
    write("gc.log", plainLog(4, 3));
    click("Follow");
    EXPECT_TRUE(eventually([this] { return pauses() == 7; }));
}

TEST_F(OpeningLogs, APauseWithNoSizesDoesNotEmptyTheHeap) {
    openLog({write("z.log",
                   "[0.010s][info][gc] Using The Z Garbage Collector\n"
                   "[1.000s][info][gc] GC(0) Garbage Collection (Warmup) 64M(100%)->20M(31%)\n"
                   "[1.500s][info][gc,phases] GC(1) Pause Mark Start 0.010ms\n"
                   "[2.000s][info][gc] GC(1) Garbage Collection (Warmup) 64M(100%)->20M(31%)\n")});
    ASSERT_EQ(pauses(), 1);
    for (const auto& column :
         usageColumns(timeline(), {std::chrono::seconds{1}, std::chrono::seconds{2}}, 50))
        ASSERT_GE(sumOf(column.value().least), 20 << 20);
    EXPECT_THAT(csvOf(chart("Heap in use").exhibit().table({})), Not(HasSubstr("before pause")));
}

TEST_F(OpeningLogs, StallsHaveAChartAndAFigure) {
    openLog({write("z.log",
                   "[0.010s][info][gc] Using The Z Garbage Collector\n"
                   "[1.000s][info][gc] Allocation Stall (main) 12.000ms\n"
                   "[1.100s][info][gc] GC(0) Garbage Collection (Allocation Stall) 64M(100%)->20M(31%)\n")});
    EXPECT_TRUE(chart("Stalls").isVisible());
    EXPECT_THAT(csvOf(chart("Stalls").exhibit().table({})), HasSubstr("988,allocation,1,12,12"));
    EXPECT_THAT(spoken("Headline figures"),
                AllOf(HasSubstr("1 stall, 12 ms"), HasSubstr("Total pause – not in the log")));
}

TEST_F(OpeningLogs, AColumnWithNothingToShowIsBlank) {
    openLog({write("z.log",
                   "[0.010s][info][gc] Using The Z Garbage Collector\n"
                   "[1.100s][info][gc] GC(0) Garbage Collection (Warmup) 64M(100%)->20M(31%)\n")});
    const QImage column = control("Pause inspector").parentWidget()->grab().toImage();
    EXPECT_EQ(column.pixelColor(5, column.height() - 5), QApplication::palette().color(QPalette::Base));
}

TEST_F(OpeningLogs, TheTunePageDoesNotAskForCollectors) {
    press("F7");
    EXPECT_THAT(spoken("Tuning chart"), HasSubstr("Tick"));
    openLog({write("gc.log", serialLog("24m", "4m"))});
    press("F7");
    EXPECT_THAT(spoken("Tuning chart"), Not(HasSubstr("Tick")));
    pick("First parameter", "Nothing");
    EXPECT_EQ(label("Plan"), "Choose a parameter to vary.");
}

}  // namespace
}  // namespace gclab::ui
