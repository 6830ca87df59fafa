#include "ui/charts/figure.h"

#include <QXmlStreamReader>
#include <algorithm>
#include <span>
#include <stdexcept>

#include <gmock/gmock.h>

#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/ui/charts/sample_runs.h"
#include "tests/ui/offscreen_test.h"
#include "ui/charts/axes.h"
#include "ui/charts/bar_table.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/report.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Exported : public OffscreenTest {
protected:
    static std::string written(const char* chart, KeptScene scene, FigureFormat format,
                               const FigureStyle& style = {}) {
        return bytesOf(exhibitOf(chartNamed(chart), std::move(scene)), style, format).toStdString();
    }

    /// The contents of its text elements. It must be well-formed.
    static QStringList textsOf(const std::string& svg) {
        QStringList texts;
        QXmlStreamReader reader{QByteArray::fromStdString(svg)};
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts << reader.readElementText();
        }
        EXPECT_EQ(reader.errorString(), "");
        return texts;
    }

    static SavedRun runOf(const std::vector<Pause>& pauses) {
        return {.timeline = std::make_shared<Timeline>(runWith(pauses))};
    }

    const SavedRun run = sampleRun();
    const std::string awkward = "=<b>&'\"%1\x01";
    ScratchFolder folder;
};

TEST_F(Exported, EveryChartComesInEveryFormatAndSaysModelTime) {
    for (const ChartDefinition& chart : chartDefinitions()) {
        SCOPED_TRACE(chart.name);
        const Exhibit exhibit = exhibitOf(chart, {.runs = {run}});
        const FigureStyle style{.size = {701, 403}, .title = false, .settings = false};
        EXPECT_EQ(QImage::fromData(bytesOf(exhibit, style, FigureFormat::Png)).size(), QSize(701, 403));
        const std::string svg = bytesOf(exhibit, style, FigureFormat::Svg).toStdString();
        EXPECT_THAT(textsOf(svg).join(' ').toStdString(), HasSubstr("model time"));
        EXPECT_THAT(svg, Not(HasSubstr("<image")));
        const QByteArray pdf = bytesOf(exhibit, style, FigureFormat::Pdf);
        EXPECT_TRUE(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
        const Table table = exhibit.table(style);
        int rows = 0;
        table.rows(
            [&](const Table::Row& row) { rows += row.size() == table.columns.size() ? 1 : -1'000'000; });
        EXPECT_GE(rows, chart.create()->whyEmpty(*run.timeline).isEmpty() ? 1 : 0);
    }
}

TEST_F(Exported, ThePausesTableHasARowForEachPauseInTheRange) {
    using namespace std::chrono_literals;
    const SavedRun three =
        runOf({{.start = 1ms, .duration = 2ms, .phases = {500us, 1500us}},
               {.start = 5ms, .duration = 1ms, .reach = Reach::Full, .cause = 1, .phases = {1ms}},
               {.start = 9ms, .duration = 1ms, .phases = {1ms}}});
    EXPECT_EQ(
        written("pauses", {.runs = {three}, .range = TimeRange{2ms, 8ms}}, FigureFormat::Csv),
        "pause,model_time_ms,allocated_bytes,duration_ms,kind,cause,before_bytes,after_bytes,a_ms,b_ms,c_ms\n"
        "1,1,0,2,young,x,0,0,0.5,1.5,0\n"
        "2,5,0,1,full,y,0,0,1,0,0\n");
}

TEST_F(Exported, TablesWithDifferentColumnsStack) {
    const auto table = [](const char* column, int value) {
        return Table{{"t", column}, [value](const Table::Sink& sink) { sink({1, value}); }};
    };
    EXPECT_EQ(csvOf(stacked({{"p", table("a", 2)}, {"q", table("b", 3)}})), "run,t,a,b\np,1,2,\nq,1,,3\n");
}

TEST_F(Exported, ARunsNameStaysText) {
    const KeptScene scene{.runs = {run, {awkward, run.request, run.timeline}}};
    EXPECT_TRUE(textsOf(written("pauses", scene, FigureFormat::Svg)).join("").contains("=<b>&'\"%1\uFFFD"));
    EXPECT_THAT(written("mmu", scene, FigureFormat::Csv), HasSubstr("\n\"'=<b>&'\"\"%1"));
    writeReport(reportOf(scene.runs), folder.path("r.html"));
    EXPECT_THAT(folder.read("r.html"), HasSubstr("<th>=&lt;b&gt;&amp;'&quot;%1"));
    EXPECT_THAT(folder.read("r.html"), Not(HasSubstr("<b>")));
}

TEST_F(Exported, UnnamedRunsGoByWhatSetsThemApart) {
    EXPECT_EQ(namesOf({run, sampleRun({}, {{"young", "32k"}}), run}).join('|'),
              "young=16 KiB|young=32 KiB|young=16 KiB (3)");
}

TEST_F(Exported, TheTitleAndTheSettingsCanEachBeLeftOut) {
    for (const bool title : {false, true}) {
        const QString text =
            textsOf(written("heap", {.runs = {run}}, FigureFormat::Svg, {.title = title, .settings = !title}))
                .join('|');
        EXPECT_EQ(text.contains("sample"), title);
        EXPECT_EQ(text.contains("young=16 KiB"), !title);
    }
}

TEST_F(Exported, ZoomedVectorsStayWithinTheirPlot) {
    const std::vector<Pause> pauses = randomPauses(300);
    const TimeRange range{pauses[100].start + pauses[100].duration / 2, pauses[120].end() - ModelTime{1}};
    for (const char* chart : {"heap", "pauses"}) {
        const std::string svg = written(chart, {.runs = {runOf(pauses)}, .range = range}, FigureFormat::Svg,
                                        {.title = false, .settings = false});
        QXmlStreamReader reader{QByteArray::fromStdString(svg)};
        QList<double> xs;
        while (!reader.atEnd()) {
            reader.readNext();
            const QXmlStreamAttributes with = reader.attributes();
            if (reader.name() == u"rect" && with.value("y").toDouble() > 40)
                xs << with.value("x").toDouble()
                   << with.value("x").toDouble() + with.value("width").toDouble();
            for (const QStringView point : with.value("d").split(' ', Qt::SkipEmptyParts)) {
                if (with.value("d").size() > 1000)
                    xs << point.sliced(1, point.indexOf(',') - 1).toDouble();
            }
        }
        ASSERT_GT(xs.size(), 20) << chart;
        EXPECT_NEAR(std::ranges::min(xs), 24 + 6 * 14, 0.01) << chart;
        EXPECT_LE(std::ranges::max(xs), 960 - 24 + 0.01) << chart;
    }
}

TEST_F(Exported, AnSvgOfVeryManyPausesStaysSmallEvenWithTinyText) {
    const SavedRun many = runOf(randomPauses(50'000));
    for (const char* chart : {"heap", "pauses", "pins"})
        EXPECT_LT(
            written(chart, {.runs = {many}, .previous = many}, FigureFormat::Svg, {.fontSize = 5}).size(),
            1'000'000)
            << chart;
}

TEST_F(Exported, ALineKeepsItsWeightAtEverySizeAndPlace) {
    const Exhibit lines{.draw = [](Canvas& canvas, QRect /*area*/, const FigureStyle& /*style*/) {
        for (const double y : {100, 201, 302})
            canvas.fill({0, y, 960, 1}, Qt::black);
    }};
    for (const double scale : {0.75, 1.0, 1.25, 5.0 / 3, 2.0, 2.5}) {
        const QImage image = imageOf(lines, {.size = QSizeF{960, 540} * scale});
        for (const int line : {100, 201, 302}) {
            double ink = 0;
            for (int y = qRound((line - 9) * scale); y < (line + 9) * scale; ++y)
                ink += 1 - qGray(image.pixel(50, y)) / 255.0;
            EXPECT_NEAR(ink / scale, 1, 0.1) << scale;
        }
    }
}

TEST_F(Exported, MillimetresAreTrueOnPaper) {
    const FigureStyle column = FigureStyle::preset("column");
    const QImage image = QImage::fromData(
        QByteArray::fromStdString(written("heap", {.runs = {run}}, FigureFormat::Png, column)));
    EXPECT_EQ(image.size(), QSize(2008, 1417));
    EXPECT_NEAR(image.dotsPerMeterX(), 600 / 0.0254, 5);
    EXPECT_THAT(written("heap", {.runs = {run}}, FigureFormat::Svg, column),
                HasSubstr(R"(width="240.945pt")"));
}

TEST_F(Exported, GreyscaleHasNoColour) {
    for (const ChartDefinition& chart : chartDefinitions())
        EXPECT_TRUE(imageOf(exhibitOf(chart, {.runs = {run, run}}),
                            {.size = {960, 540}, .colouring = Colouring::Grey})
                        .allGray())
            << chart.name;
}

TEST_F(Exported, AStyleThatCannotBeDrawnLeavesTheOldFile) {
    const std::string path = folder.write("f.png", "old");
    const Exhibit exhibit = exhibitOf(chartNamed("heap"), {.runs = {run}});
    for (const FigureStyle& style : {FigureStyle{.size = {16'385, 4000}},
                                     {.size = {12'000, 12'000}},
                                     {.size = {4000, 20}},
                                     {.dpi = 0},
                                     {.fontSize = 500},
                                     {.fontSize = 0}})
        EXPECT_THROW(writeFigure(exhibit, style, path), std::invalid_argument);
    EXPECT_EQ(folder.read("f.png"), "old");
    EXPECT_NO_THROW((FigureStyle{.size = {16'384, 4000}}.check()));
}

TEST_F(Exported, AReportHasTheFiguresWhatDiffersAndTheChartsThatAreFilled) {
    const std::vector<SavedRun> runs{run, sampleRun("roomy", {{"young", "32k"}})};
    writeReport(reportOf(runs), folder.path("r.html"));
    const std::string html = folder.read("r.html");
    EXPECT_THAT(html,
                HasSubstr("<td>Pauses</td><td>" + formatCount(run.timeline->pauses().count()) + "</td>"));
    EXPECT_THAT(
        html,
        HasSubstr("<th>roomy</th></tr>\n<tr><td>young</td><td>16 KiB</td><td>32 KiB</td></tr>\n</table>"));
    EXPECT_THAT(html, HasSubstr("Mutator utilisation"));
    EXPECT_THAT(html, Not(HasSubstr("One native access")));
    writeReport(reportOf(runs), folder.path("r.pdf"));
    EXPECT_THAT(folder.read("r.pdf"), StartsWith("%PDF"));
    EXPECT_THROW(writeReport(reportOf(runs), folder.path("r.png")), std::invalid_argument);
}

TEST_F(Exported, OtherCostsAreNamedWhereverModelTimeIs) {
    SavedRun ownCosts = run;
    ownCosts.request.calibration.name = "mine.txt";
    const FigureStyle bare{.title = false, .settings = false};
    for (const ChartDefinition& chart : chartDefinitions())
        EXPECT_THAT(bytesOf(exhibitOf(chart, {.runs = {ownCosts}}), bare, FigureFormat::Svg).toStdString(),
                    HasSubstr("model time, with costs from mine.txt<"))
            << chart.name;
    EXPECT_THAT(reportOf({ownCosts}).notes.join(' ').toStdString(), HasSubstr("with costs from mine.txt"));
    EXPECT_THAT(
        exhibitOf(chartNamed("heap"), {.runs = {run}, .previous = sampleRun()}).footnote.toStdString(),
        Not(HasSubstr("costs")));
    EXPECT_EQ(exhibitOf(chartNamed("heap"), {.runs = {ownCosts}, .previous = sampleRun()}).footnote,
              "model time, with costs from mine.txt or as shipped");
    EXPECT_THAT(written("pauses", {.runs = {ownCosts}}, FigureFormat::Csv),
                StartsWith("pause,model_time_ms,"));
}

TEST_F(Exported, RunsOfTwoRuntimesSaySoUnlessTheyShareTheirCosts) {
    const auto footnoteOf = [](const SavedRun& one, const SavedRun& other) {
        return exhibitOf(chartNamed("pauses"), {.runs = {one, other}}).footnote.toStdString();
    };
    const SavedRun serial = sampleRun({}, {{"collector", "serial"}});
    EXPECT_EQ(footnoteOf(run, serial), "model time, with each runtime's own costs");
    EXPECT_EQ(footnoteOf(sampleRun({}, {{"costs", "serial"}}), serial), "model time");
    EXPECT_EQ(footnoteOf(sampleRun({}, {{"collector", "semispace"}}), serial), "model time");
}

TEST_F(Exported, AReportCountsAsDifferencesOnlyWhatBothLogsTell) {
    const auto logOf = [](const std::string& version, std::vector<Assignment> settings) {
        const auto timeline = std::make_shared<Timeline>();
        timeline->on(RunStarted{
            std::make_shared<RunDescription>(RunDescription{.title = "gc.log",
                                                            .collector = "g1",
                                                            .settings = std::move(settings),
                                                            .log = LogOrigin{.version = version}})});
        return SavedRun{.timeline = timeline};
    };
    const std::vector<ReportTable> tables = tablesOf(
        {logOf("17", {{"heap", "1 GiB"}, {"workers", "2"}}), logOf("", {{"workers", "4"}})}, std::nullopt);
    QStringList labels;
    for (const ReportTable& table : std::span{tables}.subspan(1)) {
        labels << table.title + ':';
        for (const QStringList& row : std::span{table.rows}.subspan(table.hasHeader ? 1 : 0))
            labels << row.front();
    }
    EXPECT_EQ(labels.join(' ').toStdString(),
              "Settings that differ: workers Settings in common: log collector runtime "
              "Settings that only some runs have or tell: version heap");
}

TEST_F(Exported, AGridLineStandsAtTheHeightOfItsValue) {
    Plot plot;
    const Exhibit grid{.draw = [&plot](Canvas& canvas, QRect /*area*/, const FigureStyle& /*style*/) {
        plot = Axes{}.draw(canvas, {{100, 100, 600, 200}, {}, {.ticks = {{0.25, "a quarter"}}}});
    }};
    constexpr int scale = 4;
    const QImage image = imageOf(grid, {.size = QSizeF{960, 540} * scale});
    QList<int> rows;
    for (int y = 100 * scale; y < 300 * scale; ++y) {
        if (image.pixelColor(110 * scale, y) != Qt::white)
            rows << y;
    }
    ASSERT_EQ(rows.size(), scale);
    EXPECT_EQ(rows.front() + scale / 2, plot.at(0, 0.25).y() * scale);
}

TEST_F(Exported, ALongPathKeepsBothOfItsEnds) {
    const BarTable table{.hasRemarks = true, .rowCount = 1, .rows = [](std::size_t /*count*/) {
                             return std::vector<BarTable::Row>{
                                 {.remark = "root" + QString{" → next"}.repeated(100) + " → leaf"}};
                         }};
    const Exhibit exhibit{.draw = [&](Canvas& canvas, QRect area, const FigureStyle& /*style*/) {
        drawBarTable(canvas, area, table);
    }};
    EXPECT_THAT(textsOf(bytesOf(exhibit, {}, FigureFormat::Svg).toStdString()).join("").toStdString(),
                testing::MatchesRegex("root.*….*leaf"));
}

TEST_F(Exported, ControlCharactersCannotSpoilAnSvg) {
    const Exhibit exhibit{.draw = [](Canvas& canvas, QRect area, const FigureStyle& /*style*/) {
        canvas.paragraph(area, "a\x01\nb", Face::Body, Qt::black);
        canvas.notice(area, "c\x01");
        Axes{}.draw(canvas, {{100, 100, 600, 200}, {.ticks = {{0.5, "d\x01"}}}, {}});
    }};
    EXPECT_THAT(textsOf(bytesOf(exhibit, {}, FigureFormat::Svg).toStdString()).join("").toStdString(),
                StartsWith("a\uFFFDbc\uFFFDd\uFFFD"));
}

}  // namespace
}  // namespace gclab::ui
