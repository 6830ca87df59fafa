#include "ui/export_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <stdexcept>

#include <gmock/gmock.h>

#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/ui/charts/sample_runs.h"
#include "tests/ui/offscreen_test.h"
#include "ui/charts/chart_exhibit.h"

namespace gclab::ui {
namespace {

class ExportPreview : public OffscreenTest {
protected:
    template <class Control>
    Control& control(const QString& name) {
        for (Control* found : window.findChildren<Control*>()) {
            if (found->accessibleName() == name)
                return *found;
        }
        throw std::logic_error{"There is no control called " + name.toStdString()};
    }

    void pick(const QString& name, int index) {
        control<QComboBox>(name).setCurrentIndex(index);
        Q_EMIT control<QComboBox>(name).activated(index);
    }

    void answerWith(const std::string& name) {
        QFileDialog* question = window.findChildren<QFileDialog*>().back();
        Q_EMIT question->fileSelected(QString::fromStdString(folder.path(name)));
        delete question;
    }

    bool says(const QString& words) {
        return QTest::qWaitFor([&] { return control<QLabel>("Status").text().contains(words); }, 30'000);
    }

    void open(KeptScene scene) {
        askToExport(window, exhibitOf(chartNamed("pauses"), std::move(scene)));
        QTest::qWait(1);
    }

    /// With so many pauses that `mmu` is worked out on another thread.
    static SavedRun longRun() {
        return {.timeline = std::make_shared<Timeline>(runWith(randomPauses(5000)))};
    }

    QWidget window;
    ScratchFolder folder;
    const SavedRun run = sampleRun();
};

TEST_F(ExportPreview, CopiesTheFigureAsAnImageAndAsVectors) {
    open({.runs = {run}});
    EXPECT_FALSE(control<QLabel>("Preview").pixmap().isNull());
    pick("Preset", 1);
    control<QPushButton>("Copy").click();
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(2008, 1417));
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("<text"));
}

TEST_F(ExportPreview, ExplainsAFontThatCannotFitAndAFileThatCannotBeWritten) {
    open({.runs = {run}});
    control<QPushButton>("Save…").click();
    answerWith("absent/f.svg");
    EXPECT_TRUE(says("absent/f.svg"));
    control<QDoubleSpinBox>("Font size").setValue(900);
    EXPECT_TRUE(QTest::qWaitFor([this] { return !control<QPushButton>("Save…").isEnabled(); }));
    EXPECT_THAT(control<QLabel>("Status").text().toStdString(), testing::HasSubstr("900 pt"));
    EXPECT_EQ(control<QComboBox>("Preset").currentText(), "Custom");
}

TEST_F(ExportPreview, TheCopiedCommandMakesTheSameFileInAShell) {
    const ModelTime end = run.timeline->elapsed();
    open({.runs = {run, sampleRun("-it's $HOME `id`; *", {{"young", "32k"}}),
                   sampleRun("big", {{"young", "64k"}})},
          .looks = {4, 2},
          .previous = sampleRun({}, {{"young", "8k"}}),
          .range = TimeRange{end / 7, end / 3},
          .against = Against::Allocation});
    pick("Preset", 1);
    pick("Colours", 2);
    control<QDoubleSpinBox>("Width").setValue(120.5);
    control<QAbstractButton>("Log y axis").click();
    for (const char* label : {"copy", "-it's"})
        control<QListWidget>("Series")
            .findItems(label, Qt::MatchStartsWith)
            .front()
            ->setCheckState(Qt::Unchecked);
    ASSERT_TRUE(says("× 1417 pixels"));
    control<QPushButton>("Save…").click();
    answerWith("my figure.svg");
    ASSERT_TRUE(says("Saved"));
    const std::string figure = folder.read("my figure.svg");
    ASSERT_THAT(figure, testing::HasSubstr(">big (young=64 KiB)<"));
    folder.write("my figure.svg", "");

    control<QPushButton>("Copy command").click();
    answerWith("a 'b' $c.gclab");
    const QString script = R"(gclab() { "$0" "$@"; }; )" + QApplication::clipboard()->text();
    ASSERT_EQ(QProcess::execute("sh", {"-c", script, GCLAB_BINARY}), 0);
    EXPECT_EQ(folder.read("my figure.svg"), figure);
}

TEST_F(ExportPreview, APngIsWrittenLaterInTheStyleThatItWasAskedFor) {
    open({.runs = {run}});
    pick("Preset", 1);
    control<QPushButton>("Save…").click();
    answerWith("f.png");
    EXPECT_EQ(control<QLabel>("Status").text(), "Working it out…");
    EXPECT_FALSE(window.findChild<QDialog*>()->close());
    pick("Preset", 0);
    const QString path = QString::fromStdString(folder.path("f.png"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(path); }, 30'000));
    EXPECT_EQ(QImage{path}.size(), QSize(2008, 1417));
}

TEST_F(ExportPreview, OneAnswerWritesAReport) {
    askToReport(window, reportOf({run}));
    answerWith("report.html");
    EXPECT_THAT(folder.read("report.html"), testing::HasSubstr("<svg"));
}

TEST_F(ExportPreview, AReportWithASlowChartIsWrittenOnceThatIsReady) {
    const Report report = reportOf({longRun()});
    EXPECT_FALSE(report.prepare());
    askToReport(window, reportOf({longRun()}));
    answerWith("report.html");
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(folder.path("report.html").c_str()); }, 30'000));
    EXPECT_THAT(folder.read("report.html"), testing::HasSubstr(">length of window<"));
}

TEST_F(ExportPreview, ASlowChartIsCopiedOnceItIsWorkedOut) {
    QApplication::clipboard()->clear();
    copyChart(window, exhibitOf(chartNamed("mmu"), {.runs = {longRun()}}));
    EXPECT_TRUE(QApplication::clipboard()->image().isNull());
    ASSERT_TRUE(QTest::qWaitFor([] { return !QApplication::clipboard()->image().isNull(); }, 30'000));
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains(">length of window<"));
}

TEST_F(ExportPreview, ASlowChartDoesNotReplaceWhatIsCopiedLater) {
    const Exhibit exhibit = exhibitOf(chartNamed("mmu"), {.runs = {longRun()}});
    copyChart(window, exhibit);
    QApplication::clipboard()->setText("later");
    ASSERT_TRUE(QTest::qWaitFor([&] { return exhibit.prepare(FigureStyle::preset("slide")); }, 30'000));
    QTest::qWait(100);  // The window asks again every 40 ms.
    EXPECT_EQ(QApplication::clipboard()->text(), "later");
}

TEST_F(ExportPreview, AReportIsOfferedUnderItsTitle) {
    askToReport(window, {.title = "Élève/a.cs: 2 runs compared"});
    EXPECT_THAT(window.findChild<QFileDialog*>()->selectedFiles().value(0).toStdString(),
                testing::EndsWith("/élève-a-cs-2-runs-compared.pdf"));
}

TEST_F(ExportPreview, NumbersComeLaterAndTheDialogStaysUntilThen) {
    const Exhibit exhibit = exhibitOf(chartNamed("mmu"), {.runs = {longRun()}});
    askToExport(window, exhibit);
    ASSERT_TRUE(says("As a PNG"));
    control<QPushButton>("Save…").click();
    answerWith("absent/mmu.csv");
    EXPECT_TRUE(says("absent/mmu.csv"));

    control<QPushButton>("Save…").click();
    answerWith("mmu.csv");
    EXPECT_EQ(control<QLabel>("Status").text(), "Working it out…");
    EXPECT_FALSE(window.findChild<QDialog*>()->close());
    ASSERT_TRUE(says("Saved"));
    EXPECT_EQ(folder.read("mmu.csv"), csvOf(exhibit.table({})));

    control<QPushButton>("Copy numbers").click();
    ASSERT_TRUE(says("Copied"));
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), folder.read("mmu.csv"));
}

}  // namespace
}  // namespace gclab::ui
