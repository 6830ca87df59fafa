#include <QLineEdit>

#include "core/collectors/catalogue.h"
#include "tests/ui/step/step_test.h"
#include "ui/scenes/memory_layout.h"
#include "ui/step/setups.h"
#include "ui/step/variable_notes.h"

namespace gclab::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The example's `GC.Collect()`.
constexpr std::uint32_t collectingLine = 19;

class Stepping : public StepTest {
protected:
    std::vector<std::string> notes() const {
        std::vector<std::string> texts;
        for (const LineNote& note : variableNotesOf(stepper(), 0))
            texts.push_back(std::to_string(note.line) + ": " + note.text.toStdString());
        return texts;
    }
};

TEST_F(Stepping, EachStrideGoesBothWays) {
    EXPECT_EQ(session().sides().at(0).request.settings, classroomSettings("mark-sweep"));
    const Lockstep run = *stepper().run();
    for (const auto& [stride, forwards, backwards] : {std::tuple{Stride::Collection, "N", "Shift+N"},
                                                      {Stride::Phase, "P", "Shift+P"},
                                                      {Stride::Statement, "Down", "Up"},
                                                      {Stride::Action, "Right", "Left"}}) {
        stepper().runToLine(0, collectingLine);
        const Lockstep::Position there = run.after(stepper().position(), stride, Direction::Forwards);
        pressAndSettle(forwards);
        EXPECT_EQ(stepper().position(), there) << forwards;
        pressAndSettle(backwards);
        EXPECT_EQ(stepper().position(), run.after(there, stride, Direction::Backwards)) << backwards;
    }
    pressAndSettle("End");
    EXPECT_EQ(pane("Output so far"), "5");
    pressAndSettle("Home");
    EXPECT_EQ(pane("Output so far"), "");
    click("Next Statement");
    EXPECT_EQ(stepper().position(), run.after(0, Stride::Statement, Direction::Forwards));
}

TEST_F(Stepping, TheTimelineScrubsAndPlayingReachesTheEnd) {
    QWidget& timeline = control("Timeline");
    QTest::mouseClick(&timeline, Qt::LeftButton);
    EXPECT_NEAR(static_cast<double>(stepper().position()), static_cast<double>(stepper().run()->size()) / 2,
                1);
    stepper().setSpeed(1000);
    pressAndSettle("Space");
    EXPECT_TRUE(eventually([this] { return stepper().atEnd() && !stepper().playing(); }));
}

TEST_F(Stepping, EveryCollectorRunsTheExampleOnEitherSideAndTheStatementStays) {
    stepper().runToLine(0, collectingLine);
    pressAndSettle("Ctrl+J, 1");
    for (std::size_t index = 0; index < collectors().size(); ++index) {
        pressAndSettle("Ctrl+K, " + QString::number(index + 1));
        ASSERT_EQ(stepper().sideCount(), 2);
        EXPECT_EQ(stepper().run()->side(0)->description().collector, collectors()[index].name);
        EXPECT_EQ(stepper().run()->side(0)->ending().outcome, Outcome::Finished) << collectors()[index].name;
        EXPECT_EQ(step().place.line, collectingLine);
    }
    EXPECT_TRUE(playback().request().settings.empty());
    click("Close the left side");
    settle();
    EXPECT_EQ(stepper().run()->side(0)->description().collector, collectors().front().name);
}

TEST_F(Stepping, AHeapThatIsTooSmallDoesNotLoseTheStatement) {
    stepper().runToLine(0, collectingLine);
    pressAndSettle("Ctrl+M");
    QLineEdit& heap = *control("Left parameters").findChild<QLineEdit*>();
    heap.selectAll();
    QTest::keyClicks(&heap, "64\r");
    settle();
    EXPECT_EQ(stepper().run()->side(0)->ending().outcome, Outcome::OutOfMemory);
    EXPECT_TRUE(stepper().atEnd());
    session().change(0, {"heap", "96"});
    session().change(0, {"heap", "512"});
    settle();
    EXPECT_EQ(step().place.line, collectingLine);
    EXPECT_EQ(heap.text(), "512 B");
}

TEST_F(Stepping, CollectNowStartsAPauseHereAndIsUndone) {
    stepper().runToLine(0, collectingLine - 1);
    const Lockstep::Position before = stepper().position();
    const std::size_t steps = stepper().run()->size();
    pressAndSettle("C");
    EXPECT_EQ(step().action, Action::PauseBegan);
    EXPECT_EQ(step().place.line, collectingLine - 1);
    pressAndSettle("Ctrl+Z");
    EXPECT_EQ(stepper().position(), before);
    EXPECT_EQ(stepper().run()->size(), steps);
    pressAndSettle("Ctrl+Y");
    EXPECT_EQ(step().action, Action::PauseBegan);
}

TEST_F(Stepping, AHeapThatWasEnlargedDoesNotShrinkUnderAnotherCollector) {
    for (const std::int64_t heap : {8192, 65536}) {
        const RunRequest large =
            withSetting(session().sides().front().request, {"heap", std::to_string(heap)});
        for (const CollectorInfo& collector : collectors()) {
            const std::int64_t kept = settingsFor(withCollector(large, collector.name)).value("heap");
            EXPECT_TRUE(heap == 8192 ? kept == heap : kept >= heap) << collector.name << ' ' << kept;
        }
    }
    EXPECT_EQ(settingsFor(withCollector(withCollector(session().sides().front().request, "g1"), "mark-sweep"))
                  .value("heap"),
              256);
}

TEST_F(Stepping, ARunThatIsOutOfMemoryOffersALargerHeap) {
    session().change(0, {"heap", "96"});
    settle();
    pressAndSettle("End");
    EXPECT_EQ(stepper().run()->side(0)->ending().outcome, Outcome::OutOfMemory);
    click("Double the heap");
    settle();
    EXPECT_EQ(settingsFor(session().sides().front().request).value("heap"), 192);
    EXPECT_EQ(stepper().run()->side(0)->ending().outcome, Outcome::Finished);
}

TEST_F(Stepping, AClickOrAKeySelectsAnObjectAndShowsItsCard) {
    stepper().runToLine(0, collectingLine);
    pressAndSettle("Ctrl+J, S");
    pressAndSettle("Ctrl+M");
    for (const char* name : {"Right heap", "Variables"}) {
        auto& view = control<SceneView>(name);
        view.grab();
        const ObjectSpot spot = view.spots().back();
        QTest::mouseClick(&view, Qt::LeftButton, {}, spot.place.center());
        EXPECT_EQ(stepper().selected(), spot.object) << name;
        EXPECT_TRUE(control("Selected object").isVisible());
        pressAndSettle("Esc");
        EXPECT_FALSE(control("Selected object").isVisible());
    }
    EXPECT_EQ(stepper().chosenSide(), 1);
    pressAndSettle("Shift+O");
    EXPECT_EQ(stepper().selected(), ObjectId{5});
    pressAndSettle("O");
    EXPECT_EQ(stepper().selected(), ObjectId{1});
}

TEST_F(Stepping, ValuesStandByTheirDeclarationsAndDeadOnesSaySo) {
    session().open(classroomRequest({{"a.cs",
                                      "class P { static void Main() {\n"
                                      "object a = new P();\nint n = 3;\nSystem.Console.Write(n); } }"}}));
    settle();
    stepper().runToLine(0, 4);
    EXPECT_THAT(notes(), ElementsAre("2: a → P 1", "3: n = 3"));
    session().change(0, {"roots", "last-use"});
    settle();
    EXPECT_THAT(notes(), ElementsAre("2: a is dead", "3: n = 3"));
}

TEST_F(Stepping, TypingStepsNothingAndAMistakeIsShownWhereItIs) {
    type("c n [");
    EXPECT_EQ(stepper().position(), 0);
    EXPECT_TRUE(session().sides().at(0).demands.empty());
    EXPECT_THAT(spoken("Notice"), HasSubstr("The source has changed"));
    pressAndSettle("F9");
    EXPECT_THAT(spoken("Notice"), HasSubstr("program.cs:1:"));
    EXPECT_EQ(stepper().run(), nullptr);
    for (const char* keys :
         {"Esc", "Right", "Space", "End", "O", "S", "C", "F4", "PgDown", "Ctrl+E", "Ctrl+M", "F2"})
        pressAndSettle(keys);
    while (editor().text() != exampleProgram().front().text && !HasFailure()) {
        const std::string before = editor().text();
        pressAndSettle("Ctrl+Z");
        EXPECT_NE(editor().text(), before);
    }
    pressAndSettle("F9");
    EXPECT_NE(stepper().run(), nullptr);
}

TEST_F(Stepping, AnEndlessProgramIsRecordedAPartAtATime) {
    session().open(classroomRequest({{"endless.cs", programWith("for (int i = 0;;) i++;")}}));
    settle();
    pressAndSettle("End");
    const std::uint64_t cut = step().statement;
    EXPECT_THAT(spoken("Notice"), HasSubstr("The record is full"));
    click("Go on from here");
    settle();
    EXPECT_EQ(step().statement, cut);
    EXPECT_EQ(stepper().position(), 0);
    click("Earlier steps");
    settle();
    EXPECT_EQ(step().statement, cut - 1);
}

TEST_F(Stepping, ACorruptHeapLeadsBackToTheMissedStore) {
    const RunRequest request = classroomRequest({{"lost.cs", R"(// @set collector=serial
        // @set barrier=off
        class Node { public Node next; }
        class Program { static void Main() {
            Node old = new Node();
            System.GC.Collect();
            old.next = new Node();
            System.GC.Collect(0);
        } })"}});
    session().open(request);
    settle();
    pressAndSettle("End");
    EXPECT_THAT(spoken("Notice"), HasSubstr("The heap is corrupt"));
    click("Show the missed store");
    EXPECT_EQ(step().action, Action::StoreMissed);
    EXPECT_EQ(step().place.line, 7);
    EXPECT_EQ(stepper().selected(), ObjectId{2});
}

TEST(StepSetup, ADeletedDeclarationLeavesTheRunInTheClassroom) {
    const RunRequest declared =
        classroomRequest({{"a.cs", "// @set collector=semispace\n// @set heap=400\nint a;"}});
    EXPECT_EQ(settingsFor(declared).value("heap"), 400);
    const RunRequest plain = withSource(declared, {{"a.cs", "int a;"}});
    EXPECT_EQ(collectorFor(plain).name, "semispace");
    EXPECT_EQ(settingsFor(plain).value("heap"),
              settingsFor({.settings = classroomSettings("semispace")}).value("heap"));
}

TEST_F(Stepping, TheSpacesOfALargeHeapHaveTheirWholeSizesAndAreDrawnOnlyWhereUsed) {
    constexpr Bytes ofTheJvm = 450_KiB;
    RunRequest request = classroomRequest(exampleProgram());
    for (const auto& [collector, whole] : {std::pair{"serial", 64_MiB - ofTheJvm}, {"sgen", 4_MiB}}) {
        request.settings = {{"collector", collector}, {"heap", "64m"}, {"young", "4m"}};
        session().open(request);
        settle();
        Bytes total;
        for (const Moment::Area& area : moment().areas)
            total += area.stretch.size;
        EXPECT_EQ(total, whole) << collector;

        const Survey survey{stepper().scene(0).replay()};
        const MemoryLayout layout = MemoryLayout::fitting(survey, moment().areas, {0, 0, 800, 400}, 12);
        ASSERT_FALSE(layout.lots.empty());
        for (const MemoryLayout::Lot& lot : layout.lots)
            EXPECT_LT(lot.shown.size, 1_KiB) << lot.area->name;
    }
}

TEST_F(Stepping, AProgramGoesToTheLivePageAndBack) {
    pressAndSettle("Shift+F6");
    EXPECT_TRUE(window->livePage().isVisible());
    EXPECT_EQ(playback().request().settings, classroomSettings("mark-sweep"));
    playback().play(requestFor(programWith("last = new object();")));
    pressAndSettle("Shift+F8");
    EXPECT_TRUE(window->stepPage().isVisible());
    EXPECT_EQ(editor().text(), programWith("last = new object();"));
}

}  // namespace
}  // namespace gclab::ui
