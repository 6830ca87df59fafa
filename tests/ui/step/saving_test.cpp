#include <QMouseEvent>
#include <QPushButton>
#include <QTabBar>
#include <algorithm>

#include "core/files/saved_file.h"
#include "tests/ui/step/step_test.h"
#include "ui/step/setups.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SavingSteps : public StepTest {
protected:
    QDir folderOfCrash(const SavedMoment& left) const {
        const QDir unsaved{folder.filePath("unsaved")};
        unsaved.mkpath(".");
        CopyOfMoment{left}.write(unsaved.filePath("crashed.gclab"));
        return unsaved;
    }
    void restoreAfterCrash(const SavedMoment& left) {
        window->keepUnsavedTextIn(folderOfCrash(left).path());
        control<QPushButton>("Restore it").click();
    }
};

TEST_F(SavingSteps, AMomentOpensAtItsStepFromAnyPage) {
    stepper().runToLine(0, 18);
    for (const char* keys : {"Ctrl+J, 2", "C", "Right", "Right", "O", "O"})
        pressAndSettle(keys);
    const std::array before{moment(0), moment(1)};
    const Lockstep::Position position = stepper().position();
    pressAndSettle("Ctrl+S");
    chooseFile(folder.filePath("talk"));

    SetUp();
    pressAndSettle("F6");
    openFile(folder.filePath("talk.gclab"));
    EXPECT_TRUE(window->stepPage().isVisible());
    EXPECT_EQ(stepper().position(), position);
    EXPECT_EQ((std::array{moment(0), moment(1)}), before);
    EXPECT_EQ(stepper().selected(), ObjectId{2});
}

TEST_F(SavingSteps, AMomentBringsItsLessonAlong) {
    const QString lesson = write("short.md", shortLesson);
    openFile(lesson);
    pressAndSettle("PgDown");
    pressAndSettle("Ctrl+S");
    chooseFile(folder.filePath("talk.gclab"));
    QFile::remove(lesson);
    pressAndSettle("Ctrl+N");
    openFile(folder.filePath("talk.gclab"));
    EXPECT_EQ(session().screen(), 1);
    EXPECT_TRUE(session().isAtScreen());
}

TEST_F(SavingSteps, NothingReplacesEditsUnasked) {
    type("// mine\r");
    for (const char* keys : {"Ctrl+N", "Ctrl+U, 1", "Ctrl+Q"}) {
        pressAndSettle(keys);
        EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("Save your changes")) << keys;
    }
    pressAndSettle("F6");
    pressAndSettle("Shift+F8");
    answer(QMessageBox::Save);
    EXPECT_THAT(editor().text(), StartsWith("// mine\n"));
    chooseFile(folder.filePath("mine.cs"));
    EXPECT_EQ(contentsOf(folder.filePath("mine.cs")), "// mine\n" + exampleProgram().front().text);
    EXPECT_EQ(editor().text(), programWith(""));
}

TEST_F(SavingSteps, SourceThatDoesNotCompileIsSavedAndOpenedAllTheSame) {
    type("// @parameter ???\r");
    pressAndSettle("F9");
    ASSERT_TRUE(session().problem());
    const std::string text = editor().text();
    for (const char* name : {"broken.gclab", "broken.cs"}) {
        pressAndSettle("Ctrl+Shift+S");
        chooseFile(folder.filePath(name));
        pressAndSettle("Ctrl+N");
        openFile(folder.filePath(name));
        EXPECT_EQ(editor().text(), text) << name;
    }
    EXPECT_THAT(spoken("Notice"), HasSubstr("broken.cs:1:"));
}

TEST_F(SavingSteps, SaveWritesToTheSourceThatWasOpened) {
    const QString path = write("own.cs", "\xEF\xBB\xBF// @set heap=1k\r\nint a = 1;\r\n");
    openFile(path);
    EXPECT_EQ(settingsFor(session().sides().at(0).request).value("heap"), 1024);
    EXPECT_FALSE(window->stepPage().document().isModified());
    type("// mine\r");
    pressAndSettle("Ctrl+S");
    EXPECT_THAT(contentsOf(path), StartsWith("\xEF\xBB\xBF// mine\r\n// @set heap=1k\r\n"));
    EXPECT_FALSE(window->stepPage().document().isModified());
}

TEST_F(SavingSteps, AChangeOnDiskIsNotSavedOver) {
    const QString path = write("own.cs", programWith(""));
    openFile(path);
    for (const char* text : {"// one\r", "// two\r"}) {
        type(text);
        pressAndSettle("Ctrl+S");
    }
    EXPECT_THAT(contentsOf(path), StartsWith("// one\n// two\n"));
    write("own.cs", "// theirs");
    type("// three\r");
    pressAndSettle("Ctrl+S");
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("changed on disk"));
    EXPECT_EQ(contentsOf(path), "// theirs");
    EXPECT_TRUE(window->stepPage().document().isModified());
}

TEST_F(SavingSteps, AfterACrashTheSourceComesBackWithItsCollectorsAndSettings) {
    const QDir unsaved{folder.filePath("unsaved")};
    const auto copies = [&] { return unsaved.entryList({"*.gclab"}); };
    window->stepPage().keepUnsavedTextIn(unsaved.path());
    type("// mine\r");
    ASSERT_TRUE(eventually([&] { return copies().size() == 1; }));
    StepSession& before = window->stepPage().session();
    before.run();
    pressAndSettle("Ctrl+J, 2");
    ASSERT_EQ(before.sides().size(), 2U);
    std::vector<Scenario> sides = before.sides();
    const std::string halfTyped = "// @set hea\nclass Unfinished {";
    before.edit(0, halfTyped);
    for (Scenario& side : sides)
        side.request.workload = {.name = side.request.workload.name, .files = before.draft()};
    const auto isUpToDate = [&] {
        const std::optional<CopyOfMoment> copy = CopyOfMoment::read(unsaved.filePath(copies().front()));
        return copy && std::ranges::equal(copy->moment.sides, sides, isSameScenario);
    };
    ASSERT_TRUE(eventually(isUpToDate));
    EXPECT_FALSE(
        SourceBackup(unsaved.path(), window->stepPage().document(), [](const auto&) {}).hasLeftover());
    // A crash leaves the copy with nobody to hold its lock.
    ASSERT_TRUE(QFile::copy(unsaved.filePath(copies().front()), unsaved.filePath("crashed.gclab")));
    ASSERT_TRUE(QFile::copy(unsaved.filePath("crashed.gclab"), unsaved.filePath("twice.gclab")));

    SetUp();
    EXPECT_EQ(copies(), (QStringList{"crashed.gclab", "twice.gclab"}));
    pressAndSettle("F6");
    window->keepUnsavedTextIn(unsaved.path());
    window->showLeftover();
    EXPECT_TRUE(window->stepPage().isVisible());
    hit("Space");
    EXPECT_TRUE(std::ranges::equal(window->stepPage().session().sides(), sides, isSameScenario));
    EXPECT_EQ(window->stepPage().session().draft().front().text, halfTyped);
    EXPECT_TRUE(window->stepPage().document().isModified());
    EXPECT_THAT(spoken("Notice about unsaved text"), StartsWith("An earlier crash left other"));
    auto& discard = control<QPushButton>("Discard it");
    EXPECT_TRUE(eventually([&] {
        if (discard.isVisible())
            discard.click();
        return !discard.isVisible();
    }));
    EXPECT_EQ(copies().size(), 1);
}

TEST_F(SavingSteps, DiscardingTwiceInHasteDeletesOneLeftover) {
    const QDir unsaved = folderOfCrash(session().moment());
    ASSERT_TRUE(QFile::copy(unsaved.filePath("crashed.gclab"), unsaved.filePath("twice.gclab")));
    window->keepUnsavedTextIn(unsaved.path());
    auto& discard = control<QPushButton>("Discard it");
    discard.click();
    discard.click();
    EXPECT_EQ(unsaved.entryList({"*.gclab"}).size(), 1);
}

TEST_F(SavingSteps, TheSecondClickOfADoubleClickTakesNoOffer) {
    window->keepUnsavedTextIn(folderOfCrash(session().moment()).path());
    auto& restore = control<QPushButton>("Restore it");
    for (const QEvent::Type type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) {
        const QPoint middle = restore.rect().center();
        QMouseEvent event{type, middle, restore.mapToGlobal(middle), Qt::LeftButton, {}, {}};
        QCoreApplication::sendEvent(&restore, &event);
    }
    EXPECT_TRUE(window->stepPage().hasLeftover());
}

TEST_F(SavingSteps, RestoredSourceIsOfferedItsOwnFileToBeSavedIn) {
    const QString path = write("own.cs", "// theirs");
    restoreAfterCrash({{Scenario{classroomRequest({{path.toStdString(), "// mine"}})}}});
    pressAndSettle("Ctrl+S");
    EXPECT_EQ(dialog<QFileDialog>().selectedFiles(), QStringList{path});
    dialog<QFileDialog>().reject();
    EXPECT_EQ(contentsOf(path), "// theirs");
}

TEST_F(SavingSteps, ASecondCollectorOutlastsACrashInTheMiddleOfADeclaration) {
    const std::string whole = "// @set collector=semispace\n" + exampleProgram().front().text;
    StepSession before;
    before.open(classroomRequest({{"mine.cs", whole}}));
    before.addSide("sgen");
    before.edit(0, "// @set hea\n" + whole);
    restoreAfterCrash(before.moment());
    window->stepPage().session().edit(0, whole);
    pressAndSettle("F9");
    ASSERT_EQ(stepper().sideCount(), 2U);
    EXPECT_EQ(collectorFor(session().sides()[0].request).name, "semispace");
    EXPECT_EQ(collectorFor(session().sides()[1].request).name, "sgen");
}

TEST_F(SavingSteps, AParametersValueIsSavedInTheMiddleOfAnotherDeclaration) {
    const std::string whole = R"(// @set nodes=5
class Program {
  // @parameter nodes 1..9 Nodes: how many
  const int Nodes = 3;
  static void Main() { System.Console.WriteLine(Nodes); }
})";
    for (const char* halfTyped : {"// @set hea\n", "// @parameter dep\n", "// @set heap=1\n"}) {
        StepSession before;
        before.open(classroomRequest({{"mine.cs", whole}}));
        before.change(0, {"nodes", "7"});
        before.edit(0, halfTyped + whole);
        const std::string path = folder.filePath("half.gclab").toStdString();
        save({.moment = before.moment()}, path);

        const RunRequest kept = openSavedFile(path).moment.value().sides.front().request;
        EXPECT_THAT(kept.workload.filesFor(settingsFor(kept)).front().text, HasSubstr("Nodes = 7;"));
        EXPECT_EQ(settingsFor(withSource(kept, {{"mine.cs", whole}})).value("nodes"), 7) << halfTyped;
    }
}

TEST(UnreadSource, LosesTheValuesThatItsParametersNoLongerAllow) {
    const auto upTo = [](const std::string& high) {
        return "// @set nodes=5\n// @parameter nodes 1.." + high + " Nodes: how many\nconst int Nodes = 3;\n";
    };
    const RunRequest before = withSetting(classroomRequest({{"a.cs", upTo("9")}}), {"nodes", "7"});
    EXPECT_FALSE(settingsFor(withUnreadSource(before, {{"a.cs", upTo("4")}})).has("nodes"));
}

TEST_F(SavingSteps, RestoredSourceWaitsToBeRunAndKeepsItsDemands) {
    const std::string mine = "// mine\n" + exampleProgram().front().text;
    restoreAfterCrash({{Scenario{classroomRequest({{"mine.cs", mine}}), {{5, Reach::Full}}}}});
    EXPECT_EQ(editor().text(), mine);
    pressAndSettle("Ctrl+J, 2");
    EXPECT_FALSE(stepper().run());
    EXPECT_THAT(spoken("Notice"), HasSubstr("has yet to be run"));
    pressAndSettle("F9");
    EXPECT_EQ(stepper().sideCount(), 2U);
    EXPECT_EQ(session().sides().front().demands.size(), 1U);
}

TEST_F(SavingSteps, ATabIsMarkedUntilItsPagesLeftoverIsAnswered) {
    const QDir unsaved = folderOfCrash(session().moment());
    CopyOfFiles{{{"mine.cs", "", "// mine"}}}.write(unsaved.filePath("crashed.json"));
    pressAndSettle("F6");
    window->keepUnsavedTextIn(unsaved.path());
    const auto& tabs = control<QTabBar>("Page");
    EXPECT_TRUE(eventually([&] { return tabs.tabText(1) == "Step •" && tabs.tabText(3) == "Code •"; }));
    EXPECT_TRUE(window->livePage().isVisible());

    window->showLeftover();
    hit("Space");
    EXPECT_TRUE(eventually([&] { return tabs.tabText(1) == "Step"; }));
    EXPECT_EQ(tabs.tabText(3), "Code •");
}

TEST_F(SavingSteps, ABackupThatCannotBeWrittenIsReportedUntilItCanBe) {
    const QString obstacle = write("unsaved", "A file stands where the folder should.");
    window->stepPage().keepUnsavedTextIn(obstacle);
    type("// mine\r");
    const QWidget& notice = control("Notice about unsaved text");
    ASSERT_TRUE(eventually([&] { return notice.isVisible(); }));
    EXPECT_THAT(spoken("Notice about unsaved text"), HasSubstr("would not survive a crash"));
    ASSERT_TRUE(QFile::remove(obstacle) && QDir{}.mkdir(obstacle));
    EXPECT_TRUE(eventually([&] { return !notice.isVisible(); }));
    EXPECT_EQ(QDir{obstacle}.entryList({"*.gclab"}).size(), 1);
}

TEST_F(SavingSteps, SourceInAnUnknownEncodingIsNotSavedOver) {
    const std::string latin1 = "// caf\xE9\n" + programWith("");
    const QString path = write("old.cs", latin1);
    openFile(path);
    pressAndSettle("Ctrl+S");
    dialog<QFileDialog>().reject();
    EXPECT_EQ(contentsOf(path), latin1);
}

}  // namespace
}  // namespace gclab::ui
