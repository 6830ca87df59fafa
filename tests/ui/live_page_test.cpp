#include <QMenuBar>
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
    TimeCursor& cursor() const { return static_cast<LivePage*>(window->centralWidget())->timeCursor(); }

    std::vector<ChartView*> visibleCharts() const {
        auto views = static_cast<LivePage*>(window->centralWidget())->board().views();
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
    EXPECT_THAT(spoken("Pause inspector"), StartsWith("Collection " + formatCount(index + 1) + ", "));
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
    QTest::mouseDClick(&chart, Qt::LeftButton);
    awaitFrames();
    EXPECT_GT(chart.height(), 2 * small.height());
    EXPECT_FALSE(control("Pauses").isVisible());
    QTest::mouseDClick(&chart, Qt::LeftButton);
    awaitFrames();
    EXPECT_EQ(chart.size(), small);
    EXPECT_EQ(visibleCharts().size(), chartDefinitions().size());
}

TEST_F(Page, TheLeadChartGetsTheMostRoomOnAProjector) {
    open(requestFor(endlessProgram));
    for (const ChartDefinition& lead : chartDefinitions()) {
        playback().play(requestFor("// @chart " + std::string{lead.name} + "\n" + programWith("")));
        awaitEnd();
        const auto area = [](const ChartView* view) { return view->width() * view->height(); };
        EXPECT_EQ(std::ranges::max(visibleCharts(), {}, area)->definition().name, lead.name);
        EXPECT_EQ(window->size(), QSize(1280, 720));
    }
}

TEST_F(Page, AnEmptyChartOffersAWorkloadThatFillsIt) {
    runToEnd(programWith(""));
    auto* offer = control("Pins per collection").findChild<QPushButton*>();
    ASSERT_TRUE(offer->isVisible());
    QTest::mouseClick(offer, Qt::LeftButton);
    EXPECT_TRUE(eventually([this] { return timeline().pauses().totals().figures[Figure::Pinned] > 0; }));
}

TEST_F(Page, TheColourSchemeCanBeChosen) {
    runToEnd(programWith(""));
    const auto background = [this] { return control("Headline figures").grab().toImage().pixelColor(0, 0); };
    press("Ctrl+Shift+D");
    EXPECT_EQ(background(), Theme::dark().surface);
    press("Ctrl+Shift+Y");
    EXPECT_EQ(background(), Theme::light().surface);
}

TEST_F(Page, EveryActionHasAShortcutOfItsOwn) {
    open(requestFor(endlessProgram));
    QList<QKeySequence> taken;
    for (const QMenu* menu : window->menuBar()->findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) {
            if (action->isSeparator() || action->menu())
                continue;
            EXPECT_FALSE(action->shortcut().isEmpty()) << action->text().toStdString();
            EXPECT_FALSE(taken.contains(action->shortcut())) << action->text().toStdString();
            taken << action->shortcuts();
        }
    }
    EXPECT_GT(taken.size(), 30);
}

TEST_F(Page, EveryControlIsNamedAndExplainedAndEveryLabelIsPlain) {
    runToEnd(pinningProgram);
    click("More parameters");
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
        }
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            EXPECT_FALSE(widget->accessibleName().isEmpty()) << widget->metaObject()->className();
            EXPECT_FALSE(widget->toolTip().isEmpty()) << widget->metaObject()->className();
        }
    }
}

TEST_F(Page, AUsersTextStaysTextInATooltip) {
    const QString text = "List<b>&amp; <img src='x'>";
    EXPECT_EQ(QTextDocumentFragment::fromHtml(plainTooltip(text)).toPlainText(), text);
}

}  // namespace
}  // namespace gclab::ui
