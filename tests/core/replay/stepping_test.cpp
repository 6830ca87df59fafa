#include <sstream>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/replay/lockstep.h"
#include "tests/core/replay/replaying.h"

namespace gclab {
namespace {

using testing::ElementsAre;

/// A record that begins late cannot know which object a stale address once meant.
Moment withoutStaleReferences(Moment moment) {
    const std::vector<ObjectId> reachable = reachableIn(moment);
    for (ObjectState& object : moment.objects)
        for (ObjectPart& part : object.parts)
            if (part.value.isReference && !std::ranges::binary_search(reachable, object.id))
                part.value = {.address = part.value.address};
    for (RootGroup& group : moment.roots)
        for (Variable& variable : group.variables)
            if (variable.dead)
                variable.value = {};
    return moment;
}

/// Runs the program again, unrecorded up to the step's statement, and so reads the live heap there afresh.
std::pair<Step, Moment> byRunningTo(Scenario scenario, const Replay& whole, StepIndex step) {
    StepIndex start = step;
    while (whole.steps()[start].action != Action::Statement)
        --start;
    scenario.firstStatement = whole.steps()[start].statement;
    const Replay fresh{recordOf(scenario)};
    return {fresh.steps()[step - start], fresh.momentAt(step - start)};
}

void checkWalk(const Scenario& scenario, const Lockstep& run) {
    Lockstep::Position position = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, run.size()));
    Moment shown = run.side(0)->momentAt(position);
    const auto strides =
        rc::gen::element(Stride::Action, Stride::Statement, Stride::Phase, Stride::Collection);
    for (const Stride stride : *rc::gen::container<std::vector<Stride>>(strides)) {
        position = run.after(position, stride, *rc::gen::element(Direction::Forwards, Direction::Backwards));
        shown = run.side(0)->momentAt(run.stepAt(position, 0));
    }
    const auto [step, moment] = byRunningTo(scenario, *run.side(0), position);
    const bool isSameStep = step == run.side(0)->steps()[position];
    const bool isSameMoment = withoutStaleReferences(moment) == withoutStaleReferences(shown);
    RC_LOG() << "step " << position << ": " << sentenceFor(*run.side(0), position);
    RC_ASSERT(isSameStep);
    RC_ASSERT(isSameMoment);
}

class Stepping : public testing::TestWithParam<std::size_t> {};

TEST_P(Stepping, BackAndForthGivesTheSameStateAsRunningThere) {
    for (const std::string roots : {"scope", "last-use"}) {
        const Scenario scenario = churningScenarios(roots).at(GetParam());
        const Lockstep run{{replayFor(scenario)}};
        rc::detail::TestParams few = rc::detail::configuration().testParams;
        few.maxSuccess = 8;
        few.maxSize = 30;
        few.disableShrinking = true;
        const rc::detail::TestResult result =
            rc::detail::checkTestable([&] { checkWalk(scenario, run); }, rc::detail::TestMetadata{}, few);
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << describe(scenario) << report.str();
    }
}

INSTANTIATE_TEST_SUITE_P(Collectors, Stepping,
                         testing::Range<std::size_t>(0, churningScenarios("scope").size()));

const std::string droppingProgram =
    nodeProgram("Node a = new Node();\na.next = new Node();\na.next = null;\nGC.Collect();\na.value = 1;");

Lockstep sideBySide(const std::string& source, const std::string& left, const std::string& right) {
    return Lockstep{{replayFor(scenarioFor(source, left)), replayFor(scenarioFor(source, right))}};
}

const Step& stepOf(const Lockstep& run, Lockstep::Position position, std::size_t side) {
    return run.side(side)->steps()[run.stepAt(position, side)];
}

TEST(Lockstep, BeginsEachStatementTogetherAndMissesNoStep) {
    const Lockstep run = sideBySide(droppingProgram, "refcount", "semispace");
    EXPECT_FALSE(run.parting());
    for (Lockstep::Position position = 0; position < run.size(); ++position) {
        EXPECT_EQ(stepOf(run, position, 0).statement, stepOf(run, position, 1).statement);
        EXPECT_TRUE(run.moved(position, 0) || run.moved(position, 1));
    }
    for (const std::size_t side : {0, 1})
        for (StepIndex step = 0; step < run.side(side)->steps().size(); ++step)
            EXPECT_EQ(run.stepAt(run.positionOf(side, step), side), step);
}

TEST(Lockstep, TakesTurnsFromTheFirstDifference) {
    const Lockstep run = sideBySide(droppingProgram, "mark-sweep", "semispace");
    std::string movers;
    for (Lockstep::Position position = 0; position < run.size(); ++position)
        if (stepOf(run, position, 0).statement == 4)
            movers += !run.moved(position, 0) ? 'R' : "LB"[run.moved(position, 1) ? 1 : 0];
    EXPECT_THAT(movers, testing::MatchesRegex("BBL+R+"));
}

TEST(Lockstep, StridesStopAtTheSamePlacesBothWays) {
    const Lockstep run{{replayFor(scenarioFor(droppingProgram, "mark-sweep"))}};
    const auto stops = [&](Stride stride) {
        std::vector<Action> actions;
        for (Lockstep::Position position = 0; position + 1 < run.size();) {
            const Lockstep::Position next = run.after(position, stride, Direction::Forwards);
            EXPECT_EQ(run.after(next, stride, Direction::Backwards), position);
            actions.push_back(stepOf(run, position = next, 0).action);
        }
        return actions;
    };
    using enum Action;
    EXPECT_THAT(stops(Stride::Collection), ElementsAre(PauseBegan, PauseEnded, Ended));
    EXPECT_THAT(stops(Stride::Phase), ElementsAre(PauseBegan, Scanning, Coalesced, PauseEnded, Ended));
    EXPECT_THAT(stops(Stride::Statement),
                ElementsAre(Statement, Statement, Statement, Statement, Statement, Ended));
    EXPECT_EQ(run.after(0, Stride::Action, Direction::Backwards), 0);
    EXPECT_EQ(stepOf(run, *run.nextOnLine(run.size() - 1, 0, 4), 0).statement, 3);
    EXPECT_FALSE(run.nextOnLine(0, 0, 99));
}

TEST(Lockstep, SaysWhereTheSidesPart) {
    const Lockstep run = sideBySide(
        nodeProgram(
            "var weak = new WeakReference(new Node());\nif (weak.IsAlive)\nweak = null;\nelse\nweak = null;"),
        "refcount", "mark-sweep");
    ASSERT_TRUE(run.parting());
    EXPECT_EQ(stepOf(run, *run.parting(), 0).place.line, 6);
    EXPECT_EQ(stepOf(run, *run.parting(), 1).place.line, 4);
}

TEST(Lockstep, ShowsADeathWhileTheOtherSideGoesOn) {
    const Lockstep run =
        sideBySide(nodeProgram("for (int i = 0; i < 60; i++) new Node();"), "none", "mark-sweep");
    const Lockstep::Position death = run.positionOf(0, run.side(0)->steps().size() - 1);
    EXPECT_EQ(run.side(0)->ending().outcome, Outcome::OutOfMemory);
    EXPECT_LE(stepOf(run, death, 1).statement, stepOf(run, death, 0).statement + 1);
    EXPECT_EQ(stepOf(run, run.size() - 1, 1).action, Action::Ended);
}

}  // namespace
}  // namespace gclab
