#include <gmock/gmock.h>

#include "tests/core/replay/replaying.h"

// Lambdas and iterators are rewritten before they run, and must still be shown as they were written.

namespace gclab {
namespace {

using testing::ElementsAre;

std::shared_ptr<const Replay> roomyReplayOf(const std::string& source) {
    return replayFor(scenarioFor(source, "mark-sweep", {{"heap", "1k"}}));
}

std::vector<std::string> stopsIn(const Replay& replay, const std::string& source) {
    std::vector<std::string> stops;
    for (const Step& step : replay.steps())
        if (step.action == Action::Statement)
            stops.push_back(source.substr(step.place.begin, step.place.end - step.place.begin));
    return stops;
}

/// Each is "group.name:line", with the line of its declaration.
std::vector<std::string> variablesAt(const Replay& replay, std::size_t statement) {
    std::vector<std::string> names;
    for (const RootGroup& group : replay.momentAt(stepsThat(replay, Action::Statement).at(statement)).roots)
        for (const Variable& variable : group.variables)
            if (variable.name != "(temporary)")
                names.push_back(group.name + '.' + variable.name + ':' +
                                std::to_string(variable.declared.line));
    return names;
}

TEST(SteppingLoweredCode, ALambdaStopsAtItsOwnStatements) {
    const std::string source =
        nodeProgram("Node kept = new Node();\nAction drop = () => { kept = null; };\ndrop();");
    const auto replay = roomyReplayOf(source);
    EXPECT_THAT(stopsIn(*replay, source),
                ElementsAre("Node kept = new Node()", "Action drop = () => { kept = null; }", "drop();",
                            "kept = null;", "}", "}"));
    EXPECT_THAT(variablesAt(*replay, 3),
                testing::IsSupersetOf({"Main.closure:0", "Main.drop:3", "lambda in Main.closure:0"}));
    EXPECT_THAT(sentencesOf(*replay, Action::Stored),
                testing::Contains("`closure.kept` no longer points to Node 2."));
}

TEST(SteppingLoweredCode, AnIteratorStopsAtItsOwnStatements) {
    const std::string source =
        nodeProgram("var walk = Walk();\nwalk.MoveNext();\nwalk.MoveNext();",
                    "static System.Collections.Generic.IEnumerator<Node> Walk() { Node last = new Node(); "
                    "yield return last; last = null; }");
    const auto replay = roomyReplayOf(source);
    EXPECT_THAT(stopsIn(*replay, source),
                ElementsAre("var walk = Walk()", "walk.MoveNext();", "Node last = new Node()",
                            "yield return last;", "walk.MoveNext();", "last = null;", "}"));
    EXPECT_THAT(variablesAt(*replay, 3), testing::Contains("Walk.iterator:0"));
}

TEST(SteppingLoweredCode, ADelegateShowsWhatKeepsItAndNoPadding) {
    const auto replay = roomyReplayOf(nodeProgram("Func<int, int> next = x => x + 1;\nnext = null;"));
    const Moment moment = replay->momentAt(stepsThat(*replay, Action::Statement).back());
    EXPECT_EQ(expressionFor(pathTo(moment, ObjectId{1})), "(cached delegate)");
    std::vector<std::string> parts;
    for (const ObjectPart& part : moment.objects.at(0).parts)
        parts.push_back(part.name);
    EXPECT_THAT(parts, testing::UnorderedElementsAre("header", "target", "parts"));
}

TEST(SteppingLoweredCode, AVariableThatALocalFunctionBorrowsIsListedOnce) {
    const auto replay = roomyReplayOf(nodeProgram("int calls = 0;\nvoid Count() { calls++; }\nCount();"));
    EXPECT_EQ(std::ranges::count(variablesAt(*replay, 1), "Main.calls:2"), 1);
}

TEST(SteppingLoweredCode, GenericTypesAndTopLevelStatementsKeepTheirNames) {
    const auto replay =
        roomyReplayOf("var box = new Box<int[]>();\nbox.item = new int[1];\nclass Box<T> { public T item; }");
    EXPECT_EQ(replay->nameOf(ObjectId{1}), "Box<int[]> 1");
    EXPECT_THAT(sentencesOf(*replay, Action::Stored), ElementsAre("`box.item` now points to int[] 2."));
}

}  // namespace
}  // namespace gclab
