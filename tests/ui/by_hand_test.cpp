#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>

#include "core/analysis/range_figures.h"
#include "tests/ui/window_test.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;

class ByHand : public WindowTest {
protected:
    QSlider& slider() const { return control<QSlider>("Nursery size slider"); }
    std::string young() const { return playback().settings().text("young"); }
    QTreeView& table() const { return control<QTreeView>("Kept runs"); }

    QString cell(int row, int column) const { return table().model()->index(row, column).data().toString(); }
    QString heading(int column) const {
        return table().model()->headerData(column, Qt::Horizontal).toString();
    }

    void keepAndChange() {
        press("K");
        QTest::keyClick(&slider(), Qt::Key_Right);
        awaitEnd();
    }

    void makeCurrent(int row) const {
        table().setFocus();
        table().setCurrentIndex(table().model()->index(row, 0));
    }

    void rename(int row, const QString& name) {
        makeCurrent(row);
        press("F2");
        auto* editor = table().findChild<QLineEdit*>();
        ASSERT_NE(editor, nullptr);
        QTest::keyClicks(editor, name);
        playback().kept().setCompared(row, true);  // The table follows this while the name is being typed.
        awaitFrames();
        QTest::keyClick(editor, Qt::Key_Return);
        awaitFrames();
    }
};

TEST_F(ByHand, ADragRerunsAtEachStopOverOneGhostAndIsUndoneAsOne) {
    runToEnd(pinningProgram);
    const auto first = playback().sharedTimeline();
    slider().setSliderDown(true);
    for (const char* size : {"128 KiB", "256 KiB"}) {
        slider().setSliderPosition(slider().sliderPosition() + 1);
        EXPECT_EQ(young(), size);
        awaitEnd();
        EXPECT_EQ(playback().previous(), first.get());
    }
    slider().setSliderDown(false);

    press("Ctrl+Z");
    awaitEnd();
    EXPECT_EQ(control<QLineEdit>("Nursery size").text(), "64 KiB");
    EXPECT_EQ(timeline().pauses().totals(), first->pauses().totals());
    EXPECT_FALSE(playback().canUndo());
    press("Ctrl+Shift+Z");
    EXPECT_EQ(young(), "256 KiB");
}

TEST_F(ByHand, ANewChangeEndsRedoAndAnotherProgramEndsUndo) {
    runToEnd(pinningProgram);
    click("Cementing");
    awaitEnd();
    press("Ctrl+Z");
    awaitEnd();
    EXPECT_TRUE(playback().canRedo());
    QTest::keyClick(&slider(), Qt::Key_Right);
    EXPECT_FALSE(playback().canRedo());
    press("Ctrl+Alt+1");
    EXPECT_FALSE(playback().canUndo());
}

TEST_F(ByHand, ARerunKeepsTheTimeAxisAndTheZoom) {
    runToEnd(pinningProgram);
    const TimeRange whole = cursor().range();
    QTest::keyClick(&slider(), Qt::Key_Right);
    ASSERT_TRUE(eventually([&] {
        EXPECT_EQ(cursor().range(), whole);
        return playback().over();
    }));
    press("Ctrl+=");
    const TimeRange zoomed = cursor().range();
    QTest::keyClick(&slider(), Qt::Key_Right);
    awaitEnd();
    EXPECT_EQ(cursor().range(), zoomed);
}

TEST_F(ByHand, DismissingThePreviousRunGivesBackTheAxisAndTheCaption) {
    runToEnd(pinningProgram);
    const std::string caption = spoken("Caption");
    QTest::keyClick(&slider(), Qt::Key_Right);
    awaitEnd();
    EXPECT_GT(cursor().range().to, timeline().elapsed());
    click("Dismiss");
    awaitFrames();
    EXPECT_EQ(cursor().range().to, timeline().elapsed());
    EXPECT_EQ(spoken("Caption"), caption);
}

TEST_F(ByHand, TheTableShowsOnlyTheSettingsThatDiffer) {
    runToEnd(pinningProgram);
    const QAbstractItemModelTester tester{table().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal};
    const QString total = textOf(timeline().pauses().totals().total);
    keepAndChange();
    ASSERT_TRUE(table().isVisible());
    EXPECT_EQ(heading(1), "young");
    EXPECT_EQ(heading(2), "Throughput");
    EXPECT_EQ(cell(0, 1), "64 KiB");
    EXPECT_EQ(cell(1, 1), "128 KiB");
    EXPECT_EQ(cell(0, 3), total);

    makeCurrent(0);
    press("Del");
    EXPECT_EQ(table().model()->rowCount(), 1);
    EXPECT_EQ(heading(1), "Throughput");
}

TEST_F(ByHand, KeptRunsAreNamedTickedAndShown) {
    runToEnd(pinningProgram);
    keepAndChange();
    keepAndChange();
    rename(0, "<b>=small");
    rename(1, "<b>=small");
    ASSERT_EQ(cursor().scene().others.size(), 2);
    EXPECT_EQ(cursor().scene().others[0].name, "<b>=small");
    EXPECT_EQ(cursor().scene().others[1].name, "Run 2");

    const QImage both = control("Pauses").grab().toImage();
    const QRect name = table().visualRect(table().model()->index(0, 0));
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, {name.left() + 14, name.center().y()});
    EXPECT_EQ(cursor().scene().others.size(), 1);
    EXPECT_NE(control("Pauses").grab().toImage(), both);

    makeCurrent(0);
    press("Return");
    EXPECT_EQ(young(), "64 KiB");
    EXPECT_EQ(cursor().scene().name, "<b>=small");
}

TEST_F(ByHand, ARunThatIsKeptWhilePlayingStandsStill) {
    open(requestFor(endlessProgram));
    ASSERT_TRUE(eventually([this] { return timeline().pauses().count() > 0; }));
    awaitFrames();
    click("Keep this run");
    const Timeline& kept = *playback().kept().entries().at(0).run.timeline;
    const ModelTime elapsed = kept.elapsed();
    ASSERT_TRUE(eventually([&] { return timeline().elapsed() > elapsed; }));
    EXPECT_EQ(kept.elapsed(), elapsed);

    press("K");
    ASSERT_EQ(playback().kept().entries().size(), 1);
    EXPECT_GT(playback().kept().entries().front().run.timeline->elapsed(), elapsed);
}

TEST_F(ByHand, ASelectedRangeHasItsOwnFigures) {
    runToEnd(pinningProgram);
    QWidget& chart = control("Pauses");
    const QPoint centre = chart.rect().center();
    QTest::mousePress(&chart, Qt::LeftButton, Qt::ShiftModifier, centre + QPoint{150, 0});
    QTest::mouseMove(&chart, centre);
    QTest::mouseRelease(&chart, Qt::LeftButton, Qt::ShiftModifier, centre);
    const TimeRange range = cursor().selectedRange().value_or(cursor().range());
    EXPECT_NEAR(cursor().range().fractionAt(range.from), 0.45, 0.1);

    const RangeFigures figures = figuresOf(timeline(), range);
    EXPECT_LT(figures.pauses.count, timeline().pauses().count());
    EXPECT_THAT(spoken("Headline figures"), HasSubstr(countOf(figures.pauses.count, "pause").toStdString()));
    EXPECT_THAT(spoken("Headline figures"), HasSubstr(formatBytes(figures.allocated) + " in all"));
    EXPECT_THAT(spoken("Caption"), HasSubstr("from " + formatTime(range.from)));
    EXPECT_THAT(control<ChartView>("Pause histogram").exhibit().flags, testing::Contains("--from"));
    press("Esc");
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("Total pause"));
}

TEST_F(ByHand, ARangeIsExportedAndHeldAgainstThePreviousRun) {
    runToEnd(pinningProgram);
    const TimeRange range{timeline().elapsed() / 8, timeline().elapsed() / 2};
    const double before = figuresOf(timeline(), range).throughput();
    cursor().selectRange(range.from, range.to);
    for (const char* chart : {"Pauses", "Heap in use", "Allocation by type", "Node counts"})
        EXPECT_THAT(control<ChartView>(chart).exhibit().flags, testing::Contains("--from")) << chart;
    QTest::keyClick(&slider(), Qt::Key_Right);
    awaitEnd();
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("pt was " + percentText(before).toStdString()));
}

TEST_F(ByHand, ARangeThatARerunNeverReachesIsLetGo) {
    runToEnd(pinningProgram);
    cursor().selectRange(timeline().elapsed() * 99 / 100, timeline().elapsed());
    playback().change({"young", "1m"});
    awaitEnd();
    EXPECT_FALSE(cursor().selectedRange());
    EXPECT_THAT(spoken("Headline figures"),
                HasSubstr("Total pause " + formatTime(timeline().pauses().totals().total)));
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("p99 pause – needs 100 pauses"));
}

TEST_F(ByHand, NoRunIsDrawnOrListedTwice) {
    runToEnd(pinningProgram);
    keepAndChange();
    EXPECT_EQ(cursor().scene().others.size(), 1);
    EXPECT_EQ(cursor().scene().previous, nullptr);
    EXPECT_EQ(control<ChartView>("Pauses").exhibit().data.runs.size(), 2);
    EXPECT_THAT(spoken("Headline figures"), HasSubstr("was "));

    press("Ctrl+Z");
    awaitEnd();
    press("K");
    awaitFrames();
    EXPECT_EQ(cursor().scene().name, "Run 1");
    EXPECT_EQ(cursor().scene().others.size(), 0);
    EXPECT_EQ(table().model()->rowCount(), 1);
}

TEST_F(ByHand, AKeptRunKeepsItsColourAndTheTableFitsItsRoom) {
    runToEnd(pinningProgram);
    keepAndChange();
    playback().change({"cementing", "off"});
    awaitEnd();
    keepAndChange();
    EXPECT_LE(table().header()->length(), table().viewport()->width());
    playback().kept().remove(0);
    EXPECT_EQ(overlaysOf(cursor().scene(), Theme::light()).at(0).look.colour, Theme::light().series[1]);
    EXPECT_THAT(control<ChartView>("Pauses").exhibit().flags, testing::ElementsAre("--colour", "2"));
}

TEST_F(ByHand, AgainstAllocationAClickStillFindsItsPause) {
    runToEnd(pinningProgram);
    QWidget& chart = control("Pauses");
    const QImage againstTime = chart.grab().toImage();
    press("B");
    EXPECT_NE(chart.grab().toImage(), againstTime);
    // Each collection comes after one nursery of bytes, so the middle of the axis has the middle pause.
    QTest::mouseClick(&chart, Qt::LeftButton);
    const auto count = static_cast<double>(timeline().pauses().count());
    EXPECT_NEAR(static_cast<double>(cursor().selectedPause().value_or(0)) / count, 0.45, 0.1);
}

}  // namespace
}  // namespace gclab::ui
