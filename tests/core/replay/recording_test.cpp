#include <map>
#include <set>

#include <gmock/gmock.h>

#include "tests/core/replay/replaying.h"

namespace gclab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string shown(const Value& value) {
    return value.target == ObjectId::None ? value.text : '#' + std::to_string(static_cast<int>(value.target));
}

/// "Main: a=#1 b~#2", where b is dead.
std::string rootsIn(const Moment& moment) {
    std::string text;
    for (const RootGroup& group : moment.roots) {
        text += (text.empty() ? "" : " ") + group.name + ':';
        for (const Variable& variable : group.variables)
            if (variable.name != "args")
                text += ' ' + variable.name + (variable.dead ? '~' : '=') + shown(variable.value);
    }
    return text;
}

std::string partsOf(const ObjectState& object) {
    std::string text;
    for (const ObjectPart& part : object.parts)
        text += (text.empty() ? "" : " ") + part.name + '=' + shown(part.value);
    return text;
}

/// Before the first statement on that line.
Moment momentOnLine(const Replay& replay, std::uint32_t line) {
    for (const StepIndex index : stepsThat(replay, Action::Statement))
        if (replay.steps()[index].place.line == line)
            return replay.momentAt(index);
    throw std::out_of_range{"no statement is on that line"};
}

TEST(Recording, StopsAtEachStatementConditionStepAndClosingBrace) {
    const auto replay = replayFor(
        scenarioFor(nodeProgram("for (int i = 0; i < 1; i++) if (i == 0) Twice(i);\nint a = 1, b = 2;\nfor "
                                "(;;) break;\ntry { switch (a) { case 1: break; } } finally { b++; }",
                                "static int start = 3; static int Twice(int n) => n * start;"),
                    "none"));
    std::vector<std::string> stops;
    for (const StepIndex index : stepsThat(*replay, Action::Statement)) {
        const SourcePlace place = replay->steps()[index].place;
        stops.push_back(replay->description().files[0].text.substr(place.begin, place.end - place.begin));
        EXPECT_EQ(replay->steps()[index].statement, stops.size());
    }
    EXPECT_THAT(stops, ElementsAre("int i = 0", "i < 1", "i == 0", "Twice(i);", "start = 3", "n * start",
                                   "i++", "i < 1", "int a = 1, b = 2", "break;", "a", "break;", "b++;", "}"));
}

TEST(Recording, ShowsWhatIsInScopeAndWhatIsDead) {
    const std::string source = nodeProgram(
        "Node a = new Node();\nNode b = new Node();\n{ char c = 'x'; shared = b; }\nb.value = 1;\nPair p; "
        "p.half = 0.5; p.name = \"n\";\nTry(out Node d);\nGC.KeepAlive(d);",
        "struct Pair { public double half; public string name; } static Node shared; static void Try(out "
        "Node n) { n = shared; }");
    const auto scope = replayFor(scenarioFor(source, "mark-sweep"));
    EXPECT_THAT(scope->momentAt(0).objects, testing::IsEmpty());
    EXPECT_EQ(rootsIn(momentOnLine(*scope, 5)), "Main: a=#1 b=#2 statics: shared=#2");
    EXPECT_EQ(rootsIn(momentOnLine(*scope, 8)),
              "Main: a=#1 b=#2 p.half=0.5 p.name=\"n\" d=#2 statics: shared=#2");
    EXPECT_EQ(momentOnLine(*scope, 5).roots[0].variables.back().declared.line, 3);

    const auto lastUse = replayFor(scenarioFor(source, "mark-sweep", {{"roots", "last-use"}}));
    EXPECT_EQ(rootsIn(momentOnLine(*lastUse, 5)), "Main: a~#1 b=#2 statics: shared=#2");
    EXPECT_THAT(reachableIn(momentOnLine(*lastUse, 5)), ElementsAre(ObjectId{2}));
}

TEST(Recording, NeverShowsADeadVariablePointingAtItsObjectsSuccessor) {
    const auto replay = replayFor(
        scenarioFor(nodeProgram("Node a = new Node();\nGC.Collect();\nNode b = new Node();\nb.value = 1;"),
                    "mark-sweep", {{"roots", "last-use"}}));
    EXPECT_EQ(rootsIn(momentOnLine(*replay, 5)), "Main: a~(stale) b=#2");
}

TEST(Recording, NamesThePartsOfEveryKindOfObject) {
    const auto replay =
        replayFor(scenarioFor(nodeProgram(R"(var cells = new Cell[2]; cells[1].link = new Node { value = -7 };
        var grid = new bool[1, 2]; grid[0, 1] = true;
        object box = Suit.Hearts;
        string text = new string('"', 2);
        var many = new Node[100]; many[70] = cells[1].link;)",
                                          "struct Cell { public Node link; } enum Suit { Clubs, Hearts }"),
                              "none", {{"heap", "2k"}}));
    const Moment end = replay->momentAt(replay->steps().size() - 1);
    std::vector<std::string> objects;
    std::ranges::transform(end.objects, std::back_inserter(objects), partsOf);
    EXPECT_THAT(
        objects,
        ElementsAre("header=P.Cell[] length=2 [0].link=null [1].link=#2", "header=Node value=-7 next=null",
                    "header=bool[,] length=2 [0, 0]=false [0, 1]=true", "header=boxed P.Suit value=Hearts",
                    R"(header=string length=2 text="\"\"")", testing::EndsWith("[31]=null [70]=#2")));
}

TEST(Recording, ShowsAnEnumAsTheProgramPrintsIt) {
    const auto replay =
        replayFor(scenarioFor(nodeProgram("May both = May.Read | May.Write, odd = (May)8;\nboth = odd;",
                                          "[Flags] enum May { Read = 1, Write = 2 }"),
                              "none"));
    EXPECT_EQ(rootsIn(momentOnLine(*replay, 3)), "Main: both=Read, Write odd=8");
}

TEST(Recording, CollectsOnDemandAndLabelsEachStepWithItsPhase) {
    Scenario scenario =
        scenarioFor(nodeProgram("Node a = new Node();\nnew Node();\na.value = 1;"), "mark-sweep");
    scenario.demands = {{3}};
    const auto replay = replayFor(scenario);
    std::map<Action, std::string> phases;
    for (const Step& step : replay->steps())
        if (step.phase)
            phases[step.action] = replay->description().terms.phases[*step.phase].name;
    EXPECT_EQ(phases[Action::Marked], "mark");
    EXPECT_EQ(phases[Action::Freed], "sweep");
    const Step& began = replay->steps()[stepsThat(*replay, Action::PauseBegan).at(0)];
    EXPECT_EQ(began.why, Why::Demanded);
    EXPECT_EQ(began.place.line, 4);
    EXPECT_TRUE(std::ranges::is_sorted(replay->steps(), {}, &Step::time));
}

TEST(Recording, IsCutShortAtEachLimit) {
    const auto endOf = [](const std::string& lines, std::uint64_t firstStatement = 0) {
        Scenario scenario = scenarioFor(nodeProgram(lines), "mark-sweep", {{"heap", "64m"}});
        scenario.firstStatement = firstStatement;
        const auto replay = replayFor(scenario);
        EXPECT_TRUE(replay->ending().isCutShort);
        return sentenceFor(*replay, replay->steps().size() - 1);
    };
    EXPECT_THAT(endOf("for (;;) {}"), HasSubstr("it holds 50,000 steps"));
    EXPECT_THAT(endOf("for (;;) new Node();", 12'000), HasSubstr("more than 5,000 objects"));
    EXPECT_THAT(endOf("var huge = new Node[1000000];"), HasSubstr("too many references"));
    EXPECT_THAT(endOf("Console.Write(new string('x', 2000000));"), HasSubstr("more than 1 MiB"));
}

TEST(Recording, SkipsAheadWithTheRightIds) {
    Scenario scenario = scenarioFor(
        nodeProgram("Node first = new Node();\nfor (int i = 0; i < 3000; i++) first.next = new Node();"),
        "semispace");
    scenario.firstStatement = 2 + 3 * 3000 + 2;
    const auto replay = replayFor(scenario);
    const Moment moment = replay->momentAt(0);
    EXPECT_EQ(rootsIn(moment), "Main: first=#1");
    EXPECT_THAT(reachableIn(moment), ElementsAre(ObjectId{1}, ObjectId{3001}));

    ++scenario.firstStatement;
    EXPECT_THAT(replayFor(scenario)->steps(), ElementsAre(testing::Field(&Step::action, Action::Ended)));
}

TEST(Recording, CanBeCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    const Replay replay{recordOf(scenarioFor(nodeProgram("for (;;) {}"), "none"), stop.get_token())};
    EXPECT_EQ(replay.ending().outcome, Outcome::Cancelled);
    EXPECT_EQ(sentenceFor(replay, replay.steps().size() - 1), "The run was stopped.");
}

const std::string exercise = nodeProgram(
    "Node a = new Node(); a.next = new Node(); a.next.next = new Node();\nNode b = new Node(); b.next = new "
    "Node();\n"
    "Box c = new Box(); c.node = new Node();\na.value = 1;",
    "class Box { public Node node; public Box other; }");

/// As the exercise's collection finds it, with its types checked.
std::string graphOfVariant(const std::string& collector, std::uint32_t seed) {
    Scenario scenario = scenarioFor(exercise, collector, {{"heap", "1k"}});
    scenario.request.verify = true;
    scenario.variant = {8, seed};
    const auto replay = replayFor(scenario);
    EXPECT_EQ(replay->ending().outcome, Outcome::Finished) << replay->ending().message;
    const Moment before = replay->momentAt(stepsThat(*replay, Action::PauseBegan).back());
    const std::size_t survivors = reachableIn(before).size();
    EXPECT_TRUE(seed == 0 ? survivors == 7 : survivors == 4 || survivors == 5) << survivors;
    EXPECT_EQ(replay->momentAt(replay->steps().size() - 1).objects.size(), survivors);

    std::string graph = rootsIn(before);
    for (const ObjectState& object : before.objects) {
        for (const ObjectPart& part : object.parts) {
            if (const ObjectState* target = before.find(part.value.target)) {
                EXPECT_EQ(target->type, part.name == "other" ? "P.Box" : "Node");
                graph += ' ' + replay->nameOf(object.id) + '.' + part.name + '=' + shown(part.value);
            }
        }
    }
    return graph;
}

TEST(Variants, DifferBySeedAndLeaveBothGarbageAndSurvivors) {
    std::set<std::string> graphs;
    for (std::uint32_t seed = 0; seed < 12; ++seed)
        graphs.insert(graphOfVariant("mark-sweep", seed));
    EXPECT_EQ(graphs.size(), 12);
}

TEST(Variants, OfAHeapTooLargeToRecordAreCutShort) {
    Scenario scenario =
        scenarioFor(nodeProgram("var many = new Node[200000];\nmany[0] = new Node();\nmany[0].value = 1;"),
                    "mark-sweep", {{"heap", "8m"}});
    scenario.firstStatement = 3;
    scenario.variant = {3, 1};
    const auto replay = replayFor(scenario);
    EXPECT_TRUE(replay->ending().isCutShort);
    EXPECT_THAT(replay->ending().message, testing::HasSubstr("too many references"));
}

TEST(Variants, AreTheSameEverywhereAndPassEachCollectorsBarrier) {
    for (const std::string collector : {"mark-sweep", "refcount", "semispace", "serial"})
        EXPECT_EQ(graphOfVariant(collector, 7),
                  "Main: a=#1 b=#4 c=null Node 1.next=#3 Node 2.next=#5 Node 4.next=#2 P.Box 6.node=#7")
            << collector;
}

}  // namespace
}  // namespace gclab
