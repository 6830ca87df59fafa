#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>
#include <algorithm>

#include "tests/ui/tune/tune_test.h"
#include "ui/charts/figure.h"
#include "ui/charts/tuning_words.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

class Searching : public TuneTest {
protected:
    void seek(const QString& goal) {
        press("Ctrl+G");
        type("Goal", goal);
        runStudy();
    }

    std::string exported(const std::string& chart, FigureFormat format) const {
        return bytesOf(exhibitOf(results(), chart, ""), {}, format).toStdString();
    }
};

TEST_F(Searching, FindsTheLeastHeapAndDrawsMultiplesOfIt) {
    openTune();
    press("Ctrl+Shift+H");
    runStudy();
    Runner runner{playback().request(), {}};
    const std::string least = formatBytes(*findLeastHeap(runner).size);
    EXPECT_THAT(findings(), HasSubstr("Least heap under serial\n" + least));
    EXPECT_THAT(exported("least-heap", FigureFormat::Svg), HasSubstr("in multiples of " + least));
    press("Ctrl+B");
    EXPECT_EQ(playback().settings().text("heap"), least);
}

TEST_F(Searching, AGoalsWinnerCarriesItsCaveatsOnScreenAndInAFile) {
    openTune();
    seek("p99 under 1 s, least memory");
    const Point& best = results().points[*bestOf(*results().goal, results().points)];
    const std::vector<std::string> caveats = judge(*results().goal, best).caveats;
    ASSERT_FALSE(caveats.empty());
    EXPECT_THAT(findings(), HasSubstr("meets the goal\nHeap size " + formatBytes(best.figures.heap)));
    EXPECT_THAT(findings(), HasSubstr(caveats.front()));
    EXPECT_THAT(exported("trade-offs", FigureFormat::Svg), HasSubstr(caveats.front().substr(0, 20)));
    push("Watch this run");
    awaitEnd();
    EXPECT_EQ(timeline().elapsed(), best.figures.elapsed);
}

TEST_F(Searching, WatchingTheWinnerDoesNotTieTheHandsOfTheNextSearch) {
    openTune();
    seek("p99 under 1 s, least memory");
    const std::vector<Point> first = results().points;
    const Variation best = page().bestRun().value();
    const QPoint nearTheWinner = placeOf(gclab::describe(best)).center().toPoint() + QPoint{1, 2};
    QTest::mouseClick(&own("Tuning chart"), Qt::LeftButton, {}, nearTheWinner);
    EXPECT_EQ(playback().request().settings, best);
    seek("p99 under 1 s, least memory");
    EXPECT_EQ(results().points, first);
    EXPECT_EQ(own<QLineEdit>("Sweep's goal").text().toStdString(), results().goal->text());
}

TEST_F(Searching, AGoalOutOfReachGivesTheNearestMiss) {
    openTune();
    seek("longest pause under 1 us, memory under 8m");
    EXPECT_THAT(findings(), HasSubstr("nearest miss"));
    EXPECT_THAT(findings(), HasSubstr("Missed: "));
}

TEST_F(Searching, TheFormSaysWhatASearchMayChange) {
    RunRequest request = requestFor(keepingProgram);
    request.settings = {{"young", "1m"}};
    const std::string young = labelOfKey(request, "young").toLower().toStdString();
    openTune(request);
    press("Ctrl+G");
    EXPECT_THAT(label("Plan"), Not(HasSubstr(young)));
    push("Keep my settings");
    EXPECT_THAT(label("Plan"), HasSubstr(young));
    type("Goal", "quick please");
    EXPECT_THAT(label("Plan"), HasSubstr("quick"));
}

TEST_F(Searching, ConfirmedAdviceCanBeApplied) {
    openTune({*findBuiltInWorkload("cementing"), {{"cementing", "off"}, {"rounds", "1"}}});
    press("Ctrl+Shift+A");
    runStudy();
    EXPECT_THAT(findings(), HasSubstr("Confirmed by a rerun"));
    const Variation change = page().bestRun().value();
    push("Apply and watch");
    EXPECT_FALSE(page().isVisible());
    EXPECT_EQ(playback().settings().text(change.front().key), change.front().value);
}

TEST_F(Searching, AdviceOnAnEndlessProgramCanBeCancelled) {
    openTune(requestFor(endlessProgram));
    press("Ctrl+Shift+A");
    push("Start");
    awaitFrames();
    press("Ctrl+.");
    awaitStudy();
    EXPECT_THAT(label("Study status"), HasSubstr("Cancelled"));
    EXPECT_EQ(findings(), "");
}

TEST_F(Searching, PastedFlagsListWhatIsNotModelledAndSetTheRest) {
    openTune(requestFor(endlessProgram));
    QApplication::clipboard()->setText("-Xmx64m -Xmn8m -XX:+UseSerialGC -XX:+MadeUp");
    push("Paste flags…");
    EXPECT_THAT(pane("Flags report"), HasSubstr("-XX:+MadeUp is not modelled"));
    control<QPlainTextEdit>("Flags").setPlainText("-Xmx64q");
    EXPECT_FALSE(control("Apply").isEnabled());
    control<QPlainTextEdit>("Flags").setPlainText("-Xmx64m -Xmn8m -XX:+UseSerialGC");
    click("Apply");
    EXPECT_EQ(collectorFor(playback().request()).name, "serial");
    EXPECT_EQ(playback().settings().text("young"), "8 MiB");
    push("Copy the starting flags");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("-Xms64m"));
}

TEST_F(Searching, AnExportHasEveryRunAndKeepsNamesAsText) {
    RunRequest request = requestFor(keepingProgram);
    request.workload.title = "<b>&";
    openTune(request);
    vary("First", "heap", "2m, 8m");
    vary("Second", "young", "512k, 1m");
    runStudy();
    const std::string svg = exported("sweep", FigureFormat::Svg);
    EXPECT_THAT(svg, HasSubstr("&lt;b&gt;&amp;"));
    EXPECT_THAT(svg, HasSubstr("out of memory"));
    EXPECT_THAT(svg, Not(HasSubstr("<image")));
    const std::string csv = exported("sweep", FigureFormat::Csv);
    EXPECT_THAT(csv, testing::StartsWith("heap,young,outcome,heap_bytes,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 5);
    EXPECT_THROW(exhibitOf(results(), "trade-offs", ""), std::invalid_argument);
    EXPECT_THROW(exhibitOf(results(), "sweep", "p98"), std::invalid_argument);
    push("Export…");
    EXPECT_EQ(window->findChild<QDialog*>()->windowTitle(), "Export sweep");
}

TEST_F(Searching, EveryTabFitsTheSmallestWindowWithItsControlsNamedAndExplained) {
    openTune();
    vary("First", "heap", "8m, 16m");
    runStudy();
    for (int step = 0; step < Preferences::largestTextStep; ++step)
        press("Ctrl+]");
    for (const char* tab : {"Ctrl+Shift+W", "Ctrl+Shift+H", "Ctrl+G", "Ctrl+Shift+A"}) {
        press(tab);
        awaitFrames();
        EXPECT_EQ(window->size(), QSize(1280, 720)) << tab;
        for (const QWidget* widget : page().findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                EXPECT_FALSE(widget->accessibleName().isEmpty() || widget->toolTip().isEmpty())
                    << widget->metaObject()->className();
            }
        }
    }
}

}  // namespace
}  // namespace gclab::ui
