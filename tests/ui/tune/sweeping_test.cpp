#include <QAbstractItemModelTester>
#include <QMessageBox>

#include "core/collectors/catalogue.h"
#include "tests/ui/tune/tune_test.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;

class Sweeping : public TuneTest {
protected:
    /// Its first run reaches its time limit at once, and its second does not end.
    void startEndlessSweep() {
        openTune(requestFor(endlessProgram));
        vary("First", "time-limit", "1ms, 1000h");
        push("Start");
        ASSERT_TRUE(eventually([this] { return page().hasChart(); }));
    }
};

TEST_F(Sweeping, GivesTheSamePointsAsTheCoreAndDrawsThoseThatFailAboveTheRest) {
    openTune();
    vary("First", "heap", "2m, 8m, 16m");
    runStudy();
    Runner runner{playback().request(), {}};
    EXPECT_EQ(results().points, sweep(runner, results().axes));
    EXPECT_EQ(results().points[0].outcome, Outcome::OutOfMemory);
    EXPECT_THAT(findings(), HasSubstr("Out of memory: 1 run"));
    EXPECT_LT(placeOf("heap=2 MiB").top(), placeOf("heap=8 MiB").top());
    EXPECT_LT(placeOf("heap=8 MiB").left(), placeOf("heap=16 MiB").left());
}

TEST_F(Sweeping, AtFirstVariesTheNurseryOrElseTheHeap) {
    RunRequest request = requestFor(keepingProgram);
    request.settings = {{"collector", "sgen"}};
    openTune(request);
    runStudy();
    EXPECT_EQ(results().axes.at(0).key, "young");
    EXPECT_GT(results().points.front().figures.pauses, 2 * results().points.back().figures.pauses);
    playback().change({"collector", "mark-sweep"});
    awaitFrames();
    EXPECT_EQ(own<QComboBox>("First parameter").currentData(), "heap");
}

TEST_F(Sweeping, TheChosenFigureMovesThePoints) {
    openTune();
    vary("First", "heap", "8m, 32m");
    runStudy();
    EXPECT_LT(placeOf("heap=8 MiB").top(), placeOf("heap=32 MiB").top());
    pick("Figure", "Throughput");
    EXPECT_GT(placeOf("heap=8 MiB").top(), placeOf("heap=32 MiB").top());
}

TEST_F(Sweeping, TwoParametersMakeAGridAndAClickWatchesThatCell) {
    openTune();
    vary("First", "heap", "8m, 16m");
    vary("Second", "young", "1m, 2m");
    runStudy();
    EXPECT_EQ(placeOf("heap=8 MiB, young=1 MiB").left(), placeOf("heap=8 MiB, young=2 MiB").left());
    EXPECT_EQ(placeOf("heap=8 MiB, young=1 MiB").top(), placeOf("heap=16 MiB, young=1 MiB").top());

    clickRun("heap=16 MiB, young=1 MiB");
    EXPECT_FALSE(page().isVisible());
    awaitEnd();
    EXPECT_EQ(timeline().elapsed(), results().points[2].figures.elapsed);
    EXPECT_EQ(playback().settings().text("young"), "1 MiB");
}

TEST_F(Sweeping, ComparesCollectorsAndTheKeyboardWatchesARun) {
    openTune();
    auto& table = own<QTreeView>("Runs");
    const QAbstractItemModelTester tester{table.model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal};
    pick("First parameter", "Nothing");
    tick("g1");
    runStudy();
    EXPECT_EQ(spots().size(), 2);
    table.setCurrentIndex(table.model()->index(1, 0));
    QTest::keyClick(&table, Qt::Key_Return);
    awaitEnd();
    EXPECT_EQ(timeline().description().collector, "g1");
}

TEST_F(Sweeping, AGoalJudgesTheSweepWithoutRunningItAgain) {
    openTune();
    vary("First", "heap", "2m, 8m, 16m, 32m");
    runStudy();
    type("Sweep's goal", "longest pause under 1 s, least memory");
    EXPECT_FALSE(page().busy());
    EXPECT_THAT(findings(), HasSubstr("meets the goal\nHeap size 8 MiB"));
}

TEST_F(Sweeping, PointsFillInAndCancelKeepsThem) {
    startEndlessSweep();
    EXPECT_TRUE(page().busy());
    EXPECT_EQ(spots().size(), 1);
    EXPECT_EQ(results().points[0].outcome, Outcome::TimeLimit);
    EXPECT_EQ(own<QProgressBar>("Study progress").value(), 1);
    push("Cancel");
    awaitStudy();
    EXPECT_THAT(label("Study status"), HasSubstr("Cancelled after 1 of 2 runs"));
    EXPECT_EQ(spots().size(), 1);

    type("First values", "1ms, 2ms");
    runStudy();
    EXPECT_EQ(spots().size(), 2);
}

TEST_F(Sweeping, TheWindowAnswersMidSweepAndClosesWithoutWaitingForIt) {
    startEndlessSweep();
    press("Ctrl+G");
    EXPECT_FALSE(page().hasChart());
    press("F6");
    EXPECT_FALSE(page().isVisible());
    EXPECT_TRUE(page().busy());
    window.reset();
}

TEST_F(Sweeping, ANewStudyTakesThePlaceOfOneThatIsRunning) {
    startEndlessSweep();
    press("Ctrl+Shift+W");
    QTest::keyClicks(window->focusWidget(), "1ms, 2ms, 3ms");
    QTest::keyClick(window->focusWidget(), Qt::Key_Return);
    awaitStudy();
    EXPECT_EQ(spots().size(), 3);
}

TEST_F(Sweeping, TypingInAListDoesNotDriveTheHiddenRun) {
    openTune(requestFor(endlessProgram));
    own("First parameter").setFocus();
    QTest::keyClick(window->windowHandle(), 'f');
    EXPECT_NE(playback().speed().notch(), Speed::flatOutNotch);
    press("F6");
    QTest::keyClick(window->windowHandle(), 'f');
    EXPECT_EQ(playback().speed().notch(), Speed::flatOutNotch);
}

TEST_F(Sweeping, WrongValuesAreExplainedAsPlainTextAndNothingRuns) {
    openTune();
    vary("First", "heap", "<b>8m");
    push("Start");
    EXPECT_FALSE(page().busy());
    EXPECT_THAT(label("Plan"), HasSubstr("<b>8m"));
    EXPECT_EQ(own<QLabel>("Plan").textFormat(), Qt::PlainText);
}

TEST_F(Sweeping, ACompileErrorIsShown) {
    openTune(requestFor(programWith("missing();")));
    runStudy();
    EXPECT_THAT(findings(), HasSubstr("test.cs:1:"));
    EXPECT_TRUE(page().results().empty());
}

TEST_F(Sweeping, APointThatWasNotAllowedSaysSoAndChangesNothing) {
    openTune();
    vary("First", "heap", "8m, 32m");
    vary("Second", "young", "1m, 16m");
    runStudy();
    clickRun("heap=8 MiB, young=16 MiB");
    EXPECT_NE(window->findChild<QMessageBox*>(), nullptr);
    EXPECT_TRUE(playback().request().settings.empty());
}

TEST_F(Sweeping, EverySuggestedRangeIsAllowed) {
    for (const CollectorInfo& collector : collectors()) {
        const RunRequest request{openingWorkload(), {{"collector", collector.name}}};
        const Settings settings = settingsFor(request);
        for (const ParameterInfo& parameter : settings.parameters()) {
            const std::vector texts{parameter.key + '=' +
                                    valuesAround(parameter, settings.value(parameter.key))};
            EXPECT_GT(parseAxes(request, texts).front().values.size(), 1) << texts.front();
        }
    }
}

TEST_F(Sweeping, EveryTabsResultsAreKeptForSaving) {
    openTune();
    vary("First", "heap", "8m, 16m");
    runStudy();
    press("Ctrl+Shift+H");
    runStudy();
    ASSERT_EQ(page().results().size(), 2);
    const std::vector studies{*page().results()[0], *page().results()[1]};
    EXPECT_FALSE(TunePage::hasRoomFor({studies[0], studies[0]}));

    page().restore(studies);
    ASSERT_EQ(page().results().size(), 2);
    EXPECT_EQ(page().results()[0]->leastHeaps, studies[0].leastHeaps);
    EXPECT_EQ(page().results()[1]->points.size(), 2);
}

TEST_F(Sweeping, SavedResultsComeBackAndPlayTheirOwnProgram) {
    openTune();
    vary("First", "heap", "8m, 16m");
    runStudy();
    EXPECT_GT(page().revision(), 0);
    const std::string path = folder.filePath("sweep.gclab").toStdString();
    save({.studies = {results()}}, path);

    openTune(requestFor(endlessProgram));
    page().restore(openSavedFile(path).studies);
    awaitFrames();
    EXPECT_EQ(own<QLineEdit>("First values").text(), "8 MiB, 16 MiB");
    clickRun("heap=8 MiB");
    awaitEnd();
    EXPECT_EQ(timeline().elapsed(), results().points[0].figures.elapsed);
}

}  // namespace
}  // namespace gclab::ui
