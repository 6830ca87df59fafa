#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <set>

#include "tests/ui/tune/tune_test.h"
#include "ui/charts/figure.h"
#include "ui/charts/point_plot.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Results : public TuneTest {
protected:
    void sweepHeaps() {
        openTune();
        vary("First", "heap", "2m, 32m, 8m, 16m");
        runStudy();
    }

    /// What Ctrl+P writes.
    std::string report() const {
        press("Ctrl+P");
        auto* dialog = window->findChild<QFileDialog*>();
        if (!dialog)
            return "";
        Q_EMIT dialog->fileSelected(folder.filePath("report.html"));
        delete dialog;
        QFile file{folder.filePath("report.html")};
        return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "";
    }

    QStringList column(int number) const {
        const QAbstractItemModel& model = *own<QTreeView>("Runs").model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, number).data().toString();
        return cells;
    }
};

TEST_F(Results, AGoalPutsItsWinnerAtTheTopOfTheTable) {
    sweepHeaps();
    EXPECT_THAT(column(0), ElementsAre("heap=2 MiB", "heap=32 MiB", "heap=8 MiB", "heap=16 MiB"));
    type("Sweep's goal", "memory under 20m");
    EXPECT_THAT(column(0), ElementsAre("heap=8 MiB", "heap=16 MiB", "heap=32 MiB", "heap=2 MiB"));
    EXPECT_THAT(column(1), ElementsAre("best", "meets the goal", "misses", "out of memory"));
}

TEST_F(Results, AReportFromTheTunePageIsOfTheStudy) {
    sweepHeaps();
    type("Sweep's goal", "memory under 20m");
    awaitFrames();
    const std::string html = report();
    EXPECT_THAT(html, HasSubstr("<h1>test.cs: a sweep</h1>"));
    EXPECT_THAT(html, HasSubstr("<p class=\"answer\">Heap size 8 MiB</p>"));
    EXPECT_THAT(html, HasSubstr("</th></tr>\n<tr><td>heap=8 MiB</td><td>best</td>"));
    EXPECT_THAT(html, HasSubstr("<svg"));
}

TEST_F(Results, AReportFromTheLivePageIsOfTheSelectedRange) {
    runToEnd(pinningProgram);
    const TimeRange range{timeline().pauses().at(3).start, timeline().pauses().at(10).start};
    cursor().selectRange(range.from, range.to);
    const std::string html = report();
    EXPECT_THAT(html, HasSubstr("<td>Pauses</td><td>7</td>"));
    EXPECT_THAT(html, HasSubstr("<td>p99 pause</td><td>–</td>"));
    EXPECT_THAT(html, HasSubstr("From " + formatTime(range.from) + " to " + formatTime(range.to)));
}

TEST_F(Results, EqualRunsHaveNoBest) {
    openTune();
    vary("First", "time-limit", "1h, 2h");
    runStudy();
    EXPECT_THAT(findings(), HasSubstr("It made no difference"));
    EXPECT_THAT(exhibitOf(results(), "sweep", "").series, ElementsAre());
}

TEST_F(Results, CautionsDoNotCrowdOutAFigure) {
    sweepHeaps();
    SavedTuning sweep = results();
    for (Point& point : sweep.points)
        point.prediction = PredictedRange{.cautions = std::vector<std::string>(100, "Take care of this.")};
    EXPECT_THAT(bytesOf(exhibitOf(sweep, "sweep", ""), {}, FigureFormat::Svg).toStdString(),
                HasSubstr("cautions.<"));
}

TEST_F(Results, TheChartCanBeCopied) {
    sweepHeaps();
    QApplication::clipboard()->clear();
    press("Ctrl+Shift+C");
    EXPECT_THAT(QApplication::clipboard()->mimeData()->data("image/svg+xml").toStdString(),
                HasSubstr("out of memory"));
}

TEST_F(Results, AFigureNamesOnlyTheSettingsThatSomebodyChose) {
    openTune({requestFor(keepingProgram).workload, {{"young", "1m"}, {"heap", "64m"}}});
    vary("First", "heap", "8m, 16m");
    runStudy();
    const Exhibit exhibit = exhibitOf(results(), "sweep", "");
    EXPECT_THAT(exhibit.chosenSettings, ElementsAre("serial", "young=1 MiB"));
    EXPECT_THAT(bytesOf(exhibit, {}, FigureFormat::Svg).toStdString(), Not(HasSubstr("roots=")));
}

TEST_F(Results, SayWhoseTheyAreWhenTheFormHasMovedOn) {
    sweepHeaps();
    EXPECT_THAT(label("Study status"), HasSubstr("4 runs of test.cs under Serial."));
    press("Ctrl+K, 3");
    awaitFrames();
    EXPECT_EQ(label("Study status"), "These results are under Serial. Start, to run under G1.");
    tick("serial");
    tick("g1");
    EXPECT_THAT(label("Study status"), HasSubstr("under Serial. Click"));
    runStudy();
    EXPECT_THAT(label("Study status"), HasSubstr("4 runs of test.cs under Serial."));
}

TEST_F(Results, AdviceIsSavedAndComesBack) {
    openTune({*findBuiltInWorkload("cementing"), {{"cementing", "off"}, {"rounds", "1"}}});
    press("Ctrl+Shift+A");
    runStudy();
    const std::string advice = findings();
    EXPECT_TRUE(window->document().isModified());
    const QString path = folder.filePath("advice.gclab");
    save({.studies = {results()}}, path.toStdString());

    open(requestFor(endlessProgram));
    window->document().open({path});
    awaitFrames();
    EXPECT_THAT(advice, HasSubstr("Confirmed by a rerun"));
    EXPECT_EQ(findings(), advice);
    EXPECT_THAT(report(),
                AllOf(HasSubstr("Confirmed by a rerun"), HasSubstr("<td>cementing</td><td>off</td>")));
}

class EightCollectors : public Results {
protected:
    const std::vector<std::string> names{"sgen",     "serial",     "g1",           "none",
                                         "refcount", "mark-sweep", "mark-compact", "semispace"};

    /// Each has the runs of serial.
    SavedTuning sweepOfAll() const {
        SavedTuning all = results();
        all.axes.insert(all.axes.begin(), Axis{"collector", names});
        all.points.clear();
        for (const std::string& name : names) {
            for (Point point : results().points) {
                point.settings.insert(point.settings.begin(), Assignment{"collector", name});
                all.points.push_back(point);
            }
        }
        return all;
    }
};

TEST_F(EightCollectors, EachHasItsOwnColourAndShapeAndNoRunHidesAnother) {
    sweepHeaps();
    page().restore({sweepOfAll()});
    std::vector<PlacedRun> runs;
    for (const Point& point : results().points)
        runs.push_back({&point});
    for (const Theme& theme : {Theme::light(), Theme::dark()}) {
        std::set<QRgb> colours;
        std::set<Shape> shapes;
        for (const RunSeries& series : seriesByCollector(results(), runs, theme)) {
            colours.insert(series.look.colour.rgb());
            shapes.insert(series.look.shape);
        }
        EXPECT_EQ(colours.size(), names.size());
        EXPECT_EQ(shapes.size(), names.size());
    }
    awaitFrames();
    EXPECT_THAT(findings(), HasSubstr("The best under each collector\n\nsgen: "));
    for (const std::string& name : names) {
        const QPointF failure = placeOf("collector=" + name + ", heap=2 MiB").center();
        EXPECT_EQ(spotAt(spots(), failure)->point->valueOf("collector"), name);
    }
}

TEST_F(EightCollectors, AFigureForAPaperHasNoProseAndCanLeaveSeriesOut) {
    sweepHeaps();
    const Exhibit exhibit = exhibitOf(sweepOfAll(), "sweep", "");
    const auto svgIn = [&](const FigureStyle& style) {
        return bytesOf(exhibit, style, FigureFormat::Svg).toStdString();
    };
    EXPECT_THAT(svgIn({}), AllOf(HasSubstr(">Best: "), HasSubstr(">best<"), HasSubstr(">g1<"),
                                 HasSubstr(">Heap size<"), HasSubstr("each runtime's own costs")));
    for (const FigureStyle& style : {FigureStyle::preset("column"), {.hidden = {"best"}}})
        EXPECT_THAT(svgIn(style), AllOf(Not(HasSubstr("Best: ")), Not(HasSubstr(">best<"))));

    ASSERT_EQ(exhibit.series.size(), names.size() + 1);
    EXPECT_EQ(exhibit.series.back(), "best");
    EXPECT_THAT(svgIn({.hidden = {"g1"}}), Not(HasSubstr(">g1<")));
    EXPECT_THAT(csvOf(exhibit.table({.hidden = {"g1"}})),
                AllOf(HasSubstr("\nsgen,"), Not(HasSubstr("\ng1,"))));
    EXPECT_THROW(svgIn({.hidden = exhibit.series}), std::invalid_argument);
}

TEST_F(Results, CrowdedValuesGiveWayToRoundTicks) {
    openTune();
    vary("First", "heap", "31m, 33m, 35m, 250m");
    runStudy();
    EXPECT_THAT(bytesOf(exhibitOf(results(), "sweep", ""), FigureStyle::preset("column"), FigureFormat::Svg)
                    .toStdString(),
                AllOf(HasSubstr(">100 MiB<"), HasSubstr(">200 MiB<"), Not(HasSubstr(">31 MiB<"))));
}

TEST_F(EightCollectors, TheirHeatMapsStandInTwoRows) {
    openTune();
    vary("First", "heap", "8m, 16m");
    vary("Second", "young", "1m, 2m");
    runStudy();
    page().restore({sweepOfAll()});
    const QRectF first = placeOf("collector=sgen, heap=8 MiB, young=1 MiB");
    const QRectF fifth = placeOf("collector=refcount, heap=8 MiB, young=1 MiB");
    EXPECT_EQ(first.left(), fifth.left());
    EXPECT_LT(first.bottom(), fifth.top());
    EXPECT_GT(first.width(), 50);
}

TEST_F(EightCollectors, CanAllBeTickedInLittleRoom) {
    std::vector<CollectorInfo> offered(names.size());
    for (std::size_t index = 0; index < names.size(); ++index)
        offered[index].name = names[index];
    CollectorPicker picker{offered, [] {}};
    for (QCheckBox* box : picker.findChildren<QCheckBox*>())
        box->click();
    EXPECT_EQ(picker.chosen(), names);
    EXPECT_EQ(picker.text(), "Under 8 collectors");
    picker.choose({"semispace", "none"});
    EXPECT_EQ(picker.text(), "Under No collector, Semispace copying");
}

}  // namespace
}  // namespace gclab::ui
