#include <QTextDocumentFragment>
#include <QWheelEvent>

#include "tests/ui/window_test.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Page : public WindowTest {
protected:
    std::vector<ChartView*> visibleCharts() const {
        auto views = window->livePage().board().views();
        std::erase_if(views, [](const ChartView* view) { return !view->isVisible(); });
        return views;
    }
};

TEST_F(Page, ClickingOrKeyingToAPauseInspectsIt) {
    runToEnd(pinningProgram);
    QWidget& chart = control("Pauses");
    QTest::mouseMove(&chart, chart.rect().center());
    QTest::mouseClick(&chart, Qt::LeftButton);
    const std::uint64_t index = cursor().selectedPause().value();
    const Pause pause = timeline().pauses().at(index);
    EXPECT_NEAR(cursor().range().fractionAt(pause.start), 0.45, 0.1);
    EXPECT_THAT(spoken("Pause inspector"), StartsWith("Pause " + formatCount(index + 1) + ", "));
    EXPECT_THAT(spoken("Pause inspector"), HasSubstr("because the nursery was full"));
    EXPECT_THAT(spoken("Pause inspector"),
                HasSubstr("Freed " + formatBytes(Bytes{pause.figures[Figure::FreedBytes]})));

    QTest::keyClick(&chart, Qt::Key_Right);
    EXPECT_EQ(cursor().selectedPause(), index + 1);
    press("L");
    EXPECT_EQ(cursor().selectedPause(), timeline().pauses().totals().longestIndex);
    press("Esc");
    EXPECT_FALSE(cursor().selectedPause());
}

TEST_F(Page, ZoomingAndPanningOneChartMovesTheOthers) {
    runToEnd(pinningProgram);
    const TimeRange whole = cursor().range();
    const QImage pinsBefore = control("Pins per collection").grab().toImage();
    QWidget& chart = control("Heap in use");
    const QPoint centre = chart.rect().center();
    QWheelEvent wheel{centre, chart.mapToGlobal(centre), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false};
    QApplication::sendEvent(&chart, &wheel);
    const TimeRange zoomed = cursor().range();
    EXPECT_LT(zoomed.length(), whole.length() / 2);
    EXPECT_NE(control("Pins per collection").grab().toImage(), pinsBefore);

    QTest::mousePress(&chart, Qt::LeftButton, {}, centre);
    QTest::mouseMove(&chart, centre - QPoint{100, 0});
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, centre - QPoint{100, 0});
    EXPECT_GT(cursor().range().from, zoomed.from);
    EXPECT_FALSE(cursor().selectedPause());
    press("Ctrl+0");
    EXPECT_EQ(cursor().range(), whole);
}

TEST_F(Page, ADoubleClickEnlargesAChartAndAnotherRestoresIt) {
    runToEnd(pinningProgram);
    QWidget& chart = control("Node counts");
    const QSize small = chart.size();
    const auto before = visibleCharts();
    QTest::mouseDClick(&chart, Qt::LeftButton);
    awaitFrames();
    EXPECT_GT(chart.height(), 2 * small.height());
    EXPECT_FALSE(control("Pauses").isVisible());
    QTest::mouseDClick(&chart, Qt::LeftButton);
    awaitFrames();
    EXPECT_EQ(chart.size(), small);
    EXPECT_EQ(visibleCharts(), before);
}

TEST_F(Page, EachChartsExampleFillsItAndAsTheLeadItGetsTheMostRoom) {
    open(requestFor(endlessProgram));
    press("F");
    for (const ChartDefinition& lead : chartDefinitions()) {
        if (lead.example.empty())
            continue;  // It is for logs.
        const Workload* example = findBuiltInWorkload(lead.example);
        ASSERT_NE(example, nullptr) << lead.name;
        RunRequest request{*example};
        request.workload.leadChart = lead.name;
        playback().play(request);
        ASSERT_TRUE(eventually([&] { return lead.create()->whyEmpty(timeline()).isEmpty(); })) << lead.name;
        awaitFrames();
        const auto area = [](const ChartView* view) { return view->width() * view->height(); };
        EXPECT_EQ(std::ranges::max(visibleCharts(), {}, area)->definition().name, lead.name);
        EXPECT_EQ(window->size(), QSize(1280, 720));
    }
}

TEST_F(Page, TheOpeningFillsFourChartsInItsFirstSeconds) {
    open(std::nullopt);
    const ModelTime inEightSeconds = openingSpeed({}, std::nullopt).allowance(Seconds{8});
    playback().play({openingWorkload(), {{"time-limit", timeLimit.info().format(inEightSeconds.count())}}});
    awaitEnd();
    for (const char* name : {"Pauses", "Pins per collection", "Reference phases", "Node counts"}) {
        const auto& view = dynamic_cast<ChartView&>(control(name));
        EXPECT_FALSE(view.isIdle()) << name;
    }
    playback().playOpening();
    press("F");
    awaitEnd();
    for (const char* name : {"Pauses", "Pins per collection", "Reference phases", "Node counts"})
        EXPECT_TRUE(control(name).isVisible()) << name;
}

TEST_F(Page, AnEmptyChartTakesOneLineAndOffersAWorkloadThatFillsIt) {
    runToEnd(programWith(""));
    const QWidget& chart = control("Pins per collection");
    EXPECT_NEAR(chart.height(), 26, 4);
    auto* offer = chart.findChild<QPushButton*>();
    ASSERT_TRUE(offer->isVisible());
    EXPECT_TRUE(chart.rect().contains(offer->geometry()));
    QTest::mouseClick(offer, Qt::LeftButton);
    EXPECT_TRUE(eventually([&] { return chart.height() > 100; }));
    EXPECT_TRUE(eventually([this] { return timeline().pauses().totals().figures[Figure::Pinned] > 0; }));
}

TEST_F(Page, TheUserChoosesWhichChartsAreShown) {
    runToEnd(pinningProgram);
    const auto automatic = visibleCharts();
    press("Ctrl+J, 1");
    EXPECT_FALSE(control("Heap map").isVisible());
    playback().restart();
    awaitEnd();
    EXPECT_FALSE(control("Heap map").isVisible());
    EXPECT_FALSE(control("Reference processing").isVisible());
    for (QAction* action : control<QPushButton>("Charts").menu()->actions()) {
        if (action->text() == "Reference processing")
            action->trigger();
    }
    EXPECT_TRUE(control("Reference processing").isVisible());
    press("Ctrl+J, 0");
    EXPECT_EQ(visibleCharts(), automatic);
}

TEST_F(Page, SelectingAPauseShowsItsReferencesByWorker) {
    open(RunRequest{*findBuiltInWorkload("references")});
    press("F");
    awaitEnd();
    QWidget& table = control("Reference processing");
    EXPECT_FALSE(table.isVisible());
    press("L");
    ASSERT_TRUE(table.isVisible());
    awaitFrames();
    const QImage longest = table.grab().toImage();
    cursor().selectNeighbour(-1);
    EXPECT_NE(table.grab().toImage(), longest);
    press("Esc");
    EXPECT_FALSE(table.isVisible());
}

TEST_F(Page, APauseThatOnlyMarksIsNamedAndCountedApart) {
    runToEnd("// @set collector=g1\n// @set heap=32m\n" +
             programWith("var kept = new byte[15 << 20]; last = new byte[1 << 20];"
                         "for (int i = 0; i < 3000000; i++) last = new int[4]; GC.KeepAlive(kept);"));
    ASSERT_FALSE(timeline().concurrentWork().empty());
    std::uint64_t index = 0;
    while (timeline().pauses().at(index).reach != Reach::Marking)
        ++index;
    cursor().select(index);
    EXPECT_THAT(spoken("Pause inspector"), StartsWith("Pause " + formatCount(index + 1) + ", "));
    EXPECT_THAT(spoken("Pause inspector"), HasSubstr("Remark pause at"));
    EXPECT_THAT(spoken("Headline figures"),
                HasSubstr(formatCount(timeline().pauses().totals().byReach[Reach::Marking]) + " marking"));
}

TEST_F(Page, ZoomingStaysOnWhatHasRunAndOffersTheWayBack) {
    open(requestFor(endlessProgram));
    ASSERT_TRUE(eventually([this] { return timeline().pauses().count() > 0; }));
    press("Space");
    awaitFrames();
    cursor().zoom(0.01, cursor().range().to);
    EXPECT_LE(cursor().range().to, timeline().elapsed());
    ASSERT_TRUE(control("Show the whole run").isVisible());
    click("Show the whole run");
    EXPECT_FALSE(cursor().isZoomed());
}

TEST_F(Page, LargerTextAndTheColoursAreRemembered) {
    runToEnd(pinningProgram);
    QSettings stored{folder.filePath("gclab.ini"), QSettings::IniFormat};
    EXPECT_EQ(Preferences::from(stored), Preferences{});
    window->preferencesChanged = [&](const Preferences& preferences) { preferences.storeIn(stored); };
    const int before = control("Headline figures").height();
    press("Ctrl+]");
    press("Ctrl+Shift+D");
    awaitFrames();
    EXPECT_GT(control("Headline figures").height(), before);
    EXPECT_EQ(window->size(), QSize(1280, 720));
    EXPECT_EQ(Preferences::from(stored), (Preferences{ColourScheme::Dark, 1}));
}

TEST_F(Page, TheToolBarStaysWholeAtEverySizeOfText) {
    open(std::nullopt);
    ASSERT_TRUE(eventually([this] { return control("Progress").isVisible(); }));
    for (int step = 0; step < Preferences::largestTextStep; ++step) {
        for (const char* keys : {"Space", "Space", "Ctrl+]"}) {
            press(keys);
            awaitFrames();
            EXPECT_TRUE(control("Export").isVisible()) << step;
        }
    }
}

TEST_F(Page, ALongNameIsShortenedInTheWorkloadBox) {
    open(RunRequest{Workload::from({{std::string(80, 'w') + ".cs", endlessProgram}})});
    awaitFrames();
    EXPECT_THAT(control<FittedBox>("Workload").fittedTitle().toStdString(),
                testing::MatchesRegex("w+…w+\\.cs"));
}

TEST_F(Page, TheColourSchemeCanBeChosen) {
    runToEnd(programWith(""));
    const auto background = [this] { return control("Headline figures").grab().toImage().pixelColor(0, 0); };
    press("Ctrl+Shift+D");
    EXPECT_EQ(background(), Theme::dark().surface);
    press("Ctrl+Shift+Y");
    EXPECT_EQ(background(), Theme::light().surface);
}

TEST_F(Page, EveryControlIsNamedAndExplainedAndEveryLabelIsPlain) {
    runToEnd(pinningProgram);
    click("More parameters");
    expectControlsNamedAndExplained();
    for (const QLabel* label : window->findChildren<QLabel*>())
        EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
}

TEST_F(Page, AUsersTextStaysTextInATooltip) {
    const QString text = "List<b>&amp; <img src='x'>";
    EXPECT_EQ(QTextDocumentFragment::fromHtml(plainTooltip(text)).toPlainText(), text);
    EXPECT_EQ(plainTooltip({}), "");
}

}  // namespace
}  // namespace gclab::ui
