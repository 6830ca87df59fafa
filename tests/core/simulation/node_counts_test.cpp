#include <gmock/gmock.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

KindCounts countsOf(const std::string& body, const std::string& members = "") {
    const Recording run = recordingOf(programWith(body, members));
    return countsByKind(run.description(), run.latest());
}

TEST(NodeCounts, AreOfTheSourceAsWrittenBeforeFolding) {
    EXPECT_EQ(
        countsOf("F(); F();", "static int F() { return 6 + 7; } static int Unused() { return 1 + 2; }"),
        (KindCounts{{"Add", 2}, {"Call", 2}, {"ExpressionStatement", 2}, {"Literal", 4}, {"Return", 2}}));
}

TEST(NodeCounts, TellIncrementsAndCompoundAssignmentsFromAdditions) {
    EXPECT_EQ(countsOf("int n = 0; for (int i = 0; i < 5; i++) n += i;"),
              (KindCounts{{"CompoundAssign", 5},
                          {"Declaration", 2},
                          {"ExpressionStatement", 5},
                          {"For", 1},
                          {"Increment", 5},
                          {"Less", 6},
                          {"Literal", 8},
                          {"Variable", 21}}));
}

TEST(NodeCounts, LeaveOutSkippedOperands) {
    EXPECT_EQ(
        countsOf("int n = 0; for (int i = 0; i < 100; i++) if (i < 10 && n + i >= 0) n = i < 3 ? n + i : n;")
            ["Add"],
        13);
    EXPECT_EQ(
        countsOf("bool b = false && 1 + 2 > 0; int n = true ? 3 * 4 : 5 - 6;"),
        (KindCounts{{"And", 1}, {"Conditional", 1}, {"Declaration", 2}, {"Literal", 4}, {"Multiply", 1}}));
    EXPECT_EQ(countsOf("string s = \"a\"; s = s ?? s + s;").count("Add"), 0);
}

TEST(NodeCounts, StopAtAFaultInAnInlinedMethodOrInItsCall) {
    const std::string members =
        "int v; int Get() => v * 2; static int Ratio(int a, int b) => a / b - (a % 3);";
    EXPECT_EQ(countsOf("try { int n = Ratio(1, 0) + (2 << 1); } catch { }", members),
              (KindCounts{{"Add", 1},
                          {"Call", 1},
                          {"Declaration", 1},
                          {"Divide", 1},
                          {"Literal", 2},
                          {"Subtract", 1},
                          {"Try", 1},
                          {"Variable", 2}}));
    EXPECT_EQ(countsOf("P none = null; try { none.Get(); } catch { }", members).count("Multiply"), 0);
}

TEST(NodeCounts, CountConcatenationAsAdditions) {
    EXPECT_EQ(countsOf("string s = \"a\" + \"b\"; s = s + 1 + s;")["Add"], 3);
}

TEST(NodeCounts, AreSharedByTheInstancesOfAGenericMethod) {
    EXPECT_EQ(countsOf("F(1); F(2.0);", "static T F<T>(T x) => x;"),
              (KindCounts{{"Call", 2}, {"ExpressionStatement", 2}, {"Literal", 2}, {"Variable", 2}}));
}

TEST(NodeCounts, LeaveOutClosuresIteratorsAndTheMembersOfRecords) {
    EXPECT_EQ(countsOf("int n = 1; Func<int> f = () => n; f();"), (KindCounts{{"Call", 1},
                                                                              {"Declaration", 2},
                                                                              {"ExpressionStatement", 1},
                                                                              {"Lambda", 1},
                                                                              {"Literal", 1},
                                                                              {"Variable", 2}}));
    EXPECT_EQ(countsOf("foreach (var x in F(1)) { }",
                       "static System.Collections.IEnumerable F(int n) { yield return n; yield break; }"),
              (KindCounts{{"Call", 1}, {"Foreach", 1}, {"Literal", 1}, {"Variable", 1}, {"Yield", 2}}));
    EXPECT_EQ(countsOf("var (a, b) = (new R(1) == null, 2 is > 1);", "record R(int X);"),
              (KindCounts{{"Assign", 1},
                          {"Equal", 1},
                          {"ExpressionStatement", 1},
                          {"Is", 1},
                          {"Literal", 4},
                          {"New", 1},
                          {"Tuple", 1},
                          {"Variable", 2}}));
}

TEST(NodeCounts, LeaveOutTheLibrary) {
    EXPECT_EQ(countsOf("Console.WriteLine(\"{0}\", 5);"),
              (KindCounts{{"Call", 1}, {"ExpressionStatement", 1}, {"Literal", 2}}));
}

TEST(NodeCounts, StopAtAFaultInTheMiddleOfABlock) {
    const std::string faulting = "int z = 0; z = 1 / z + z * z; z = z - 1;";
    const KindCounts reached{
        {"Add", 1},     {"Assign", 1},  {"Declaration", 1}, {"Divide", 1}, {"ExpressionStatement", 1},
        {"Literal", 2}, {"Variable", 2}};
    EXPECT_EQ(countsOf(faulting), reached);
    KindCounts caught =
        countsOf("for (int i = 0; i < 3000; i++) try { " + faulting + " } catch (Exception) {}");
    EXPECT_EQ(caught["Divide"], 3000);
    EXPECT_EQ(caught.count("Multiply") + caught.count("Subtract"), 0);
}

TEST(NodeCounts, CountAFinallyBlockOnEachWayOut) {
    EXPECT_EQ(
        countsOf(
            "int n = 0; for (int i = 0; i < 3; i++) try { try { if (i == 0) continue; "
            "if (i == 1) throw new Exception(); } finally { n = n * 2; } } catch (Exception) {}")["Multiply"],
        3);
}

TEST(NodeCounts, AreKeptByNodeWithTheirPositions) {
    const Recording run =
        recordingOf(programWith("int n = 1;\nfor (int i = 0; i < 4; i++)\n  n = n * 3;\nn = n * 5;"));
    std::vector<std::pair<std::uint32_t, std::uint64_t>> lineAndCount;
    for (std::size_t node = 0; node < run.description().nodes.size(); ++node)
        if (const NodeDescription& one = run.description().nodes[node];
            run.description().nodeKinds[one.kind] == "Multiply")
            lineAndCount.emplace_back(one.line, run.latest().nodeCounts[node]);
    EXPECT_THAT(lineAndCount, testing::UnorderedElementsAre(testing::Pair(4, 4), testing::Pair(5, 1)));
}

TEST(NodeCounts, AreExactWhereverTheRunIsStopped) {
    Recording run;
    Simulation simulation{requestFor(programWith("for (;;) kept = new P();", "static P kept;")), run};
    for (int look = 0; look < 100; ++look) {
        simulation.advance(std::chrono::nanoseconds{997});
        const auto snapshot = simulation.snapshot();
        std::uint64_t objects = 0;
        for (const Allocated& type : snapshot->allocatedByType)
            objects += type.objects;
        ASSERT_EQ(countsByKind(run.description(), *snapshot)["New"], objects);
    }
}

}  // namespace
}  // namespace gclab
