#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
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

    void keepARun() {
        runToEnd(pinningProgram);
        press("K");
        awaitFrames();
    }

    QString saveAs(const QString& stem) {
        press("Ctrl+Shift+S");
        chooseFile(folder.filePath(stem));
        return folder.filePath(stem + ".gclab");
    }

    const std::vector<KeptRuns::Entry>& kept() const { return playback().kept().entries(); }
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
    chooseFile(write("chosen.cs", programWith("Console.Write(3);")));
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

TEST_F(Files, AComparisonIsSavedAndOpensAgainByDrop) {
    keepARun();
    const PauseTotals cemented = timeline().pauses().totals();
    click("Cementing");
    awaitEnd();
    const PauseTotals uncemented = timeline().pauses().totals();
    EXPECT_TRUE(window->isWindowModified());
    const QString path = saveAs("<b>&both");
    EXPECT_FALSE(window->isWindowModified());

    open(requestFor(endlessProgram));
    ASSERT_TRUE(drop(QUrl::fromLocalFile(path)));
    awaitFrames();
    EXPECT_EQ(timeline().pauses().totals(), uncemented);
    ASSERT_EQ(kept().size(), 2);
    EXPECT_EQ(kept()[1].run.name, "Run 1");
    EXPECT_EQ(kept()[1].run.timeline->pauses().totals(), cemented);
    EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("<b>&both.gclab"));
    EXPECT_FALSE(window->isWindowModified());

    click("Cementing");
    awaitEnd();
    EXPECT_EQ(timeline().pauses().totals(), cemented);
}

TEST_F(Files, ASavedRunRestartsFromItsOwnSourceAndIsARecentFile) {
    open(requestFor(endlessProgram));
    drop(QUrl::fromLocalFile(write("a.cs", programWith("Console.Write(1);"))));
    awaitEnd();
    const QString path = saveAs("one");
    drop(QUrl::fromLocalFile(write("a.cs", programWith("Console.Write(2);"))));
    awaitEnd();
    EXPECT_THAT(window->document().recentFiles(), testing::ElementsAre(folder.filePath("a.cs"), path));
    press("Ctrl+L, 2");
    press("F5");
    awaitEnd();
    press("Ctrl+Shift+O");
    EXPECT_EQ(pane("Output"), "1");
}

TEST_F(Files, TuningResultsAreUnsavedWorkAndOpenOnTheTunePage) {
    runToEnd("// @set collector=serial\n" + programWith("last = new byte[1000000];"));
    const QString plain = folder.filePath("plain.gclab");
    save({.runs = playback().comparison()}, plain.toStdString());
    press("Ctrl+Shift+H");
    press("Ctrl+Return");
    ASSERT_TRUE(eventually([this] { return !window->tunePage().busy() && window->isWindowModified(); }));
    const std::vector<Point> points = window->tunePage().results().at(0)->points;
    const QString tuned = saveAs("tuned");

    drop(QUrl::fromLocalFile(plain));
    EXPECT_TRUE(window->tunePage().results().empty());
    EXPECT_FALSE(window->tunePage().isVisible());
    drop(QUrl::fromLocalFile(tuned));
    EXPECT_TRUE(window->tunePage().isVisible());
    EXPECT_EQ(window->tunePage().results().at(0)->points, points);
    EXPECT_FALSE(window->document().isModified());
}

TEST_F(Files, SavingAnotherProgramAsksForAnotherName) {
    runToEnd(pinningProgram);
    const std::string first = saveAs("first").toStdString();
    drop(QUrl::fromLocalFile(write("other.cs", programWith(""))));
    awaitEnd();
    press("Ctrl+S");
    chooseFile(folder.filePath("second"));
    EXPECT_GT(openSavedFile(first).runs.at(0).timeline->pauses().count(), 0);
    EXPECT_EQ(window->document().path(), folder.filePath("second.gclab"));
}

TEST_F(Files, ARunThatIsMerelyPlayingQuitsAtOnce) {
    open(requestFor(endlessProgram));
    press("Ctrl+Q");
    EXPECT_FALSE(window->isVisible());
}

TEST_F(Files, QuittingAsksAboutKeptRuns) {
    keepARun();
    press("Ctrl+Q");
    answer(QMessageBox::Cancel);
    EXPECT_TRUE(window->isVisible());
    press("Ctrl+Q");
    answer(QMessageBox::Save);
    chooseFile(folder.filePath("last"));
    EXPECT_FALSE(window->isVisible());
    EXPECT_EQ(openSavedFile(folder.filePath("last.gclab").toStdString()).runs.at(0).name, "Run 1");
}

TEST_F(Files, AFailedSaveSaysWhyAndDoesNotQuit) {
    keepARun();
    press("Ctrl+Q");
    answer(QMessageBox::Save);
    Q_EMIT dialog<QFileDialog>().fileSelected(folder.filePath("absent/last.gclab"));
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("absent/last.gclab"));
    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Files, ADamagedFileGetsItsMessageAndNothingIsLost) {
    keepARun();
    const QString path = saveAs("cut");
    ASSERT_TRUE(QFile::resize(path, QFile{path}.size() / 2));
    ASSERT_TRUE(playback().kept().rename(0, "unsaved"));
    drop(QUrl::fromLocalFile(path));
    answer(QMessageBox::Discard);
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("cut.gclab"));
    EXPECT_EQ(kept().at(0).run.name, "unsaved");
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_GT(timeline().pauses().count(), 0);
}

TEST_F(Files, AChartIsCopiedOrLeadsToTheExportDialog) {
    runToEnd(pinningProgram);
    press("Ctrl+Shift+C");
    EXPECT_FALSE(QApplication::clipboard()->image().isNull());
    press("Ctrl+E");
    EXPECT_EQ(dialog<QDialog>().windowTitle(), "Export pauses");
}

TEST_F(Files, AnExhibitHasWhatIsOnScreen) {
    keepARun();
    click("Cementing");
    awaitEnd();
    playback().change({"young", "128k"});
    awaitEnd();
    press("Ctrl+=");
    press("B");
    const Exhibit exhibit = control<ChartView>("Pauses").exhibit();
    EXPECT_THAT(exhibit.flags, testing::IsSupersetOf({"--from", "--against", "--ghost"}));
    EXPECT_TRUE(exhibit.series.contains("Run 1"));
}

TEST_F(Files, TheReportNamesTheKeptRuns) {
    keepARun();
    click("Cementing");
    awaitEnd();
    press("Ctrl+P");
    chooseFile(folder.filePath("report.html"));
    ASSERT_TRUE(eventually([this] { return QFile::exists(folder.filePath("report.html")); }));
    EXPECT_THAT(contentsOf(folder.filePath("report.html")), HasSubstr("Run 1"));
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
        ASSERT_EQ(playback().problem().empty(), collector.traits.freesMemory) << collector.name;
        for (const ChartView* view : window->livePage().board().views()) {
            const Exhibit exhibit = view->exhibit();
            EXPECT_FALSE(imageOf(exhibit, {}).isNull());
            EXPECT_TRUE(view->isIdle() || bytesOf(exhibit, {}, FigureFormat::Csv).count('\n') > 1)
                << collector.name << ' ' << view->definition().name;
        }
    }
}

}  // namespace
}  // namespace gclab::ui
