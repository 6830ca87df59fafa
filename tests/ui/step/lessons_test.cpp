#include <QMenuBar>
#include <QSpinBox>

#include "tests/ui/step/step_test.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;

class Teaching : public StepTest {
protected:
    void openShortLesson() const { openFile(write("short.md", shortLesson)); }
    QString heading() const { return control<QLabel>("Lesson heading").text(); }
    QString onward() const { return control<QPushButton>("Next").text(); }

    void saveHandout(const QString& name) const {
        click("Save…");
        chooseFile(folder.filePath(name));
        ASSERT_TRUE(eventually([this] { return control<QLabel>("Handout status").text() != "Writing…"; }));
        EXPECT_THAT(control<QLabel>("Handout status").text().toStdString(), HasSubstr("Saved "));
    }
};

TEST_F(Teaching, ALessonIsTwoClicksFromTheFirstScreen) {
    pressAndSettle("F6");
    ASSERT_TRUE(control("Lessons").isVisible());
    click("Lessons");
    const Lesson first = builtInLessons().front();
    click(QString::fromStdString(first.title));
    comeBack();
    EXPECT_TRUE(window->stepPage().isVisible());
    EXPECT_EQ(editor().text(), first.sides.front().request.workload.files.front().text);
    EXPECT_TRUE(session().isAtScreen());
    EXPECT_EQ(window->size(), QSize(1280, 720));
}

TEST_F(Teaching, TheAnswerComesOnlyAfterItsStepsHaveBeenPlayed) {
    openShortLesson();
    EXPECT_EQ(stepper().selected(), ObjectId{1});
    EXPECT_THAT(control<QTextBrowser>("Lesson text").toPlainText().toStdString(),
                HasSubstr("<b>Really.</b>"));
    click("Next");
    EXPECT_EQ(heading(), "Will it survive?");
    EXPECT_EQ(onward(), "Show");
    stepper().setSpeed(0.25);
    click("Next");
    EXPECT_EQ(heading(), "Will it survive?");
    EXPECT_EQ(onward(), "Skip");
    click("Next");
    EXPECT_EQ(heading(), "It is gone");
    EXPECT_TRUE(moment().objects.empty());
    click("Back");
    EXPECT_EQ(moment().objects.size(), 1);
}

TEST_F(Teaching, ThereIsAWayBackFromFreeStepsOtherSettingsAndEdits) {
    openShortLesson();
    const Moment atScreen = moment();
    for (const char* keys : {"End", "Ctrl+K, 2", "C"}) {
        pressAndSettle(keys);
        ASSERT_TRUE(control("Return to the lesson").isVisible()) << keys;
        click("Return to the lesson");
        settle();
        EXPECT_EQ(moment(), atScreen) << keys;
    }
    type("// mine");
    click("Next");
    answer(QMessageBox::Cancel);
    EXPECT_THAT(editor().text(), HasSubstr("// mine"));
    click("Return to the lesson");
    answer(QMessageBox::Discard);
    EXPECT_TRUE(session().isAtScreen());
}

TEST_F(Teaching, AFalseClaimNamesItsFileAndLine) {
    openFile(write("wrong.md", QString{shortLesson}.replace("heap is none", "heap is Node 1").toStdString()));
    EXPECT_THAT(spoken("Notice"), HasSubstr("wrong.md:40"));
    openFile(write("empty.md", ""));
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("empty.md"));
}

TEST_F(Teaching, AMistakeInALessonsProgramIsPlacedInTheLessonsFile) {
    for (const auto& [mistake, place] : {std::pair{"    b = null;", "wrong.md:14:5: error: "},
                                         {"// @parameter ???", "wrong.md:14:1: error: "}}) {
        openFile(write("wrong.md", QString{shortLesson}.replace("    a = null;", mistake).toStdString()));
        EXPECT_THAT(answer(QMessageBox::Ok), testing::HasSubstr(place));
    }
}

TEST_F(Teaching, UpAndDownKeepToAColumnOfLessons) {
    pressAndSettle("F3");
    const auto& gallery = dialog<QDialog>();
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up})
        QTest::keyClick(gallery.focusWidget(), key);
    EXPECT_EQ(gallery.focusWidget()->accessibleName().toStdString(), builtInLessons().at(3).title);
}

TEST_F(Teaching, ARemoteRunsThePresentation) {
    pressAndSettle("F5");
    comeBack();
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_FALSE(window->menuBar()->isVisible());
    for (const char* key : {"PgDown", "Space", "Right", "PgUp"})
        pressAndSettle(key);
    EXPECT_EQ(stepper().position(), 2);
    pressAndSettle(".");
    EXPECT_EQ(window->grab().toImage().pixelColor(300, 300), Qt::black);
    pressAndSettle("PgDown");
    EXPECT_FALSE(control("Blank screen").isVisible());
    EXPECT_EQ(stepper().position(), 2);

    openShortLesson();
    for (const char* key : {"Down", "Right", "Space"})
        pressAndSettle(key);
    EXPECT_EQ(heading(), "It is gone");
    pressAndSettle("Left");
    EXPECT_EQ(heading(), "Will it survive?");
    pressAndSettle("Esc");
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_TRUE(window->menuBar()->isVisible());
}

TEST_F(Teaching, SlidesAndWorksheetsAreWritten) {
    openShortLesson();
    pressAndSettle("Ctrl+E");
    EXPECT_THAT(control<QLabel>("Handout status").text().toStdString(), HasSubstr(" slides"));
    control<QComboBox>("Format").setCurrentIndex(1);
    saveHandout("talk");
    EXPECT_THAT(contentsOf(folder.filePath("talk.html")), HasSubstr("survive"));
    dialog<QDialog>().reject();
    comeBack();

    pressAndSettle("Ctrl+P");
    control<QSpinBox>("Sheets").setValue(2);
    saveHandout("sheet.pdf");
    EXPECT_EQ(QDir{folder.path()}.entryList({"sheet*.pdf"}).size(), 2);
}

TEST_F(Teaching, SlidesOfAShortRunStartAtItsStartUnderATitleOfOnesOwn) {
    stepper().runToLine(0, 18);
    pressAndSettle("Ctrl+E");
    EXPECT_EQ(control<QSpinBox>("From step").value(), 1);
    EXPECT_EQ(control<QSpinBox>("To step").value(), stepper().run()->size());
    control<QLineEdit>("Title").setText("Lists and cycles");
    control<QSpinBox>("To step").setValue(1);
    control<QComboBox>("Format").setCurrentIndex(1);
    saveHandout("talk");
    EXPECT_THAT(contentsOf(folder.filePath("talk.html")), HasSubstr("<title>Lists and cycles"));
}

TEST_F(Teaching, AFileBesideTheChosenOneIsNotReplacedUnasked) {
    const QString answers = write("sheet-answers.pdf", "mine");
    openShortLesson();
    pressAndSettle("Ctrl+P");
    for (const auto button : {QMessageBox::Cancel, QMessageBox::Yes}) {
        EXPECT_EQ(contentsOf(answers), "mine");
        click("Save…");
        chooseFile(folder.filePath("sheet.pdf"));
        EXPECT_THAT(answer(button), HasSubstr("sheet-answers.pdf"));
    }
    EXPECT_TRUE(eventually([&] { return contentsOf(answers).starts_with("%PDF"); }));
}

TEST_F(Teaching, AWorksheetFromAYoungCollectionAsksAboutAYoungOne) {
    openFile(write("young.md", QString{shortLesson}
                                   .replace("mark-sweep", "serial")
                                   .replace("Collect()", "Collect(0)")
                                   .toStdString()));
    stepper().runToLine(0, 6);
    pressAndSettle("Ctrl+P");
    EXPECT_EQ(control<QComboBox>("Collection").currentText(), "young");
}

TEST_F(Teaching, EveryControlIsNamedAndExplained) {
    openShortLesson();
    for (const char* keys : {"Ctrl+J, 1", "Ctrl+M", "F3"}) {
        pressAndSettle(keys);
        expectControlsNamedAndExplained();
    }
}

}  // namespace
}  // namespace gclab::ui
