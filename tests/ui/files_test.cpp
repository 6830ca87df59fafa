#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

#include "core/collectors/catalogue.h"
#include "tests/ui/window_test.h"
#include "ui/charts/figure.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;

class Files : public WindowTest {
protected:
    /// Returns whether the window took it.
    bool drop(const QUrl& url) {
        QMimeData data;
        data.setUrls({url});
        QDragEnterEvent enter{{600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QApplication::sendEvent(window->windowHandle(), &enter);
        if (!enter.isAccepted())
            return false;
        QDropEvent release{{600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {}};
        QApplication::sendEvent(window->windowHandle(), &release);
        return release.isAccepted();
    }

    void chooseInDialog(const QString& path) {
        auto* dialog = window->findChild<QFileDialog*>();
        ASSERT_NE(dialog, nullptr);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    }
};

TEST_F(Files, ADroppedFileRunsAndRestartReadsItAgain) {
    open(requestFor(endlessProgram));
    ASSERT_TRUE(drop(QUrl::fromLocalFile(write("<b>&mine.cs", programWith("Console.Write(1);")))));
    awaitEnd();
    EXPECT_EQ(pane("Output"), "1");
    EXPECT_EQ(control<QComboBox>("Workload").currentText(), "<b>&mine.cs");

    write("<b>&mine.cs", programWith("Console.Write(2);"));
    click("Restart");
    awaitEnd();
    EXPECT_EQ(pane("Output"), "2");
}

TEST_F(Files, OnlyLocalFilesCanBeDropped) {
    open(requestFor(endlessProgram));
    EXPECT_FALSE(drop(QUrl{"about:blank"}));
}

TEST_F(Files, TheDialogOpensAProgram) {
    open(requestFor(endlessProgram));
    press("Ctrl+O");
    chooseInDialog(write("chosen.cs", programWith("Console.Write(3);")));
    awaitEnd();
    EXPECT_EQ(pane("Output"), "3");
}

TEST_F(Files, ACompileErrorShowsWhileTheChartsStayAndGoesOnceMended) {
    runToEnd(programWith(""));
    drop(QUrl::fromLocalFile(write("broken.cs", pinningProgram)));
    awaitEnd();
    const PauseTotals before = timeline().pauses().totals();
    write("broken.cs", programWith("int x = ;"));
    press("F5");
    awaitEnd();
    EXPECT_TRUE(control("Problem").isVisible());
    EXPECT_THAT(pane("Problem"), testing::ContainsRegex("broken.cs:1:[0-9]+: error:"));
    EXPECT_EQ(timeline().pauses().totals(), before);

    write("broken.cs", programWith("int x = 1;"));
    press("F5");
    awaitEnd();
    EXPECT_FALSE(control("Problem").isVisible());
    EXPECT_EQ(timeline().pauses().count(), 0);
}

TEST_F(Files, AMissingFileIsNamed) {
    open(requestFor(endlessProgram));
    drop(QUrl::fromLocalFile(folder.filePath("absent.cs")));
    awaitEnd();
    EXPECT_THAT(spoken("Caption"), HasSubstr("absent.cs"));
}

TEST_F(Files, ASettingThatTheEditedProgramLacksIsDropped) {
    open(RunRequest{Workload::from({{write("a.cs", pinningProgram).toStdString(), pinningProgram}}),
                    {{"turns", "5"}}});
    write("a.cs", programWith("Console.Write(4);"));
    press("Ctrl+R");
    awaitEnd();
    EXPECT_EQ(pane("Output"), "4");
}

TEST_F(Files, AChartSavesAsPng) {
    runToEnd(pinningProgram);
    press("Ctrl+S");
    chooseInDialog(folder.filePath("pauses"));
    EXPECT_EQ(QImage{folder.filePath("pauses.png")}.size(), QSize(1920, 1080));
}

TEST_F(Files, AFailedSaveSaysWhy) {
    runToEnd(pinningProgram);
    press("Alt+1");
    Q_EMIT window->findChild<QFileDialog*>()->fileSelected(folder.filePath("absent/map.png"));
    const auto* message = window->findChild<QMessageBox*>();
    ASSERT_NE(message, nullptr);
    EXPECT_THAT(message->text().toStdString(), HasSubstr("absent/map.png"));
}

TEST_F(Files, AnotherProgramThatFailsToCompileShowsNoOldCharts) {
    runToEnd(pinningProgram);
    drop(QUrl::fromLocalFile(write("broken.cs", programWith("int x = ;"))));
    awaitEnd();
    EXPECT_TRUE(control("Problem").isVisible());
    EXPECT_EQ(timeline().pauses().count(), 0);
}

TEST_F(Files, AnEditedProgramIsNotComparedWithItsOldSelf) {
    runToEnd(programWith(""));
    drop(QUrl::fromLocalFile(write("a.cs", pinningProgram)));
    awaitEnd();
    click("Cementing");
    awaitEnd();
    press("F5");
    awaitEnd();
    EXPECT_NE(playback().previous(), nullptr);
    write("a.cs", programWith(""));
    press("F5");
    awaitEnd();
    EXPECT_EQ(playback().previous(), nullptr);
}

TEST_F(Files, EveryChartExportsUnderEveryCollector) {
    open(RunRequest{openingWorkload()});
    press("F");
    for (const CollectorInfo& collector : collectors()) {
        playback().change({"collector", collector.name});
        awaitEnd();
        ASSERT_EQ(playback().problem(), "");
        for (const ChartView* view : dynamic_cast<LivePage&>(*window->centralWidget()).board().views()) {
            const QImage image =
                QImage::fromData(pngOf(view->definition(), view->sceneForFile(), {.density = 1}));
            const QImage body = image.copy(0, 200, 960, 280);
            EXPECT_EQ(body.allGray() || view->isIdle(), view->isIdle())
                << collector.name << ' ' << view->definition().name;
        }
    }
}

}  // namespace
}  // namespace gclab::ui
