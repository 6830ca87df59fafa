#include <gmock/gmock.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

/// What a program prints that has `Sum()`, which is 6 + 7, and `Show(counter)`. Show has run before, so an
/// untagged counter leaves it out.
std::string counting(const std::string& body) {
    const Recording run = recordingOf("using GcLab;" + programWith(body, R"(
        static int Sum() => 6 + 7;
        static void Show(NodeCounter counter) {
            Console.Write('[');
            foreach (NodeCount entry in counter.GetCounts()) Console.Write("{0}={1} ", entry.Kind, entry.Count);
            Console.Write(']');
        }
        static P() { var idle = new NodeCounter(); Show(idle); })"));
    return run.printed.substr(2) + run.ending()->message.substr(0, run.ending()->message.find('\n'));
}

const std::string installed = "var c = new NodeCounter(); c.Install();";

TEST(NodeCounter, IsEmptyThroughItsWholeLifeIfNothingRuns) {
    EXPECT_EQ(counting("var c = new NodeCounter(); Show(c); c.Install(); Show(c); c.Enabled = false; Show(c);"
                       "c.Enabled = true; Show(c); c.Reset(); Show(c); c.Dispose(); Show(c);"),
              "[][][][][][]");
}

TEST(NodeCounter, NeverCountsAMethodThatRanBeforeItWasInstalled) {
    EXPECT_EQ(counting("Sum(); var c = new NodeCounter(); c.Install(); Console.Write(Sum()); Show(c);"),
              "13[]");
    EXPECT_EQ(counting("var c = new NodeCounter(); Sum(); c.Install(); Console.Write(Sum()); Show(c);"),
              "13[]");
}

TEST(NodeCounter, CountsOneRunAndAHundred) {
    EXPECT_EQ(
        counting(installed + "Console.Write(Sum()); Show(c); for (int i = 0; i < 99; i++) Sum(); Show(c);"),
        "13[Literal=2 Add=1 ][Literal=200 Add=100 ]");
}

TEST(NodeCounter, WithATagCountsANodeOnlyOnceItHasTheTag) {
    EXPECT_EQ(counting("var c = new NodeCounter(NodeTag.Allocation); Sum(); c.Install(); Sum(); Show(c);"),
              "[]");
    EXPECT_EQ(counting("var c = new NodeCounter(NodeTag.Statement); c.Install(); Sum(); c.Enabled = false; "
                       "c.Tag(\"Add\");"
                       "c.Enabled = true; Sum(); c.Enabled = false; foreach (var e in c.GetCounts()) if "
                       "(e.Kind == \"Add\" || e.Kind == \"Literal\") Console.Write(e.Kind + e.Count);"),
              "Add1");
}

TEST(NodeCounter, ATagGivenTwiceCountsOnce) {
    EXPECT_EQ(counting("var c = new NodeCounter(NodeTag.Allocation); c.Install(); Sum(); c.Tag(\"Add\"); "
                       "c.Tag(\"Add\"); Sum();"
                       "int n = 99; while (n-- > 0) Sum(); c.Dispose(); Show(c);"),
              "[Add=100 ]");
}

TEST(NodeCounter, TagsStatementsCallsAndAllocations) {
    const auto tagged = [](const std::string& tag) {
        return counting("var c = new NodeCounter(NodeTag." + tag +
                        "); c.Install(); if (Sum() > 0) new P(); var a = new int[1]; c.Dispose(); Show(c);");
    };
    EXPECT_EQ(tagged("Statement"), "[ExpressionStatement=2 Declaration=1 If=1 ]");
    EXPECT_EQ(tagged("Call"), "[Call=2 ]");
    EXPECT_EQ(tagged("Allocation"), "[New=1 NewArray=1 ]");
}

TEST(NodeCounter, KeepsItsCountsWhileDisabledAndOnceDisposed) {
    EXPECT_EQ(
        counting(installed +
                 "Sum(); c.Enabled = false; Sum(); c.Enabled = true; Sum(); c.Dispose(); Sum(); Show(c);"),
        "[Literal=4 Add=2 ]");
}

TEST(NodeCounter, ResetLeavesItEnabledOrNot) {
    EXPECT_EQ(
        counting(installed +
                 "Sum(); c.Reset(); Show(c); Sum(); Show(c); c.Enabled = false; c.Reset(); Sum(); Show(c);"),
        "[][Literal=2 Add=1 ][]");
}

TEST(NodeCounter, SeveralCountApart) {
    EXPECT_EQ(counting(installed +
                       "var d = new NodeCounter(); d.Install(); Sum(); d.Reset(); Sum(); Show(c); Show(d);"),
              "[Literal=4 Add=2 ][Literal=2 Add=1 ]");
}

TEST(NodeCounter, RefusesCommandsOutOfTurn) {
    const std::string refused = "Unhandled System.InvalidOperationException: The node counter ";
    EXPECT_EQ(counting("new NodeCounter().Reset();"), refused + "is not installed yet.");
    EXPECT_EQ(counting(installed + "c.Install();"), refused + "has been installed before.");
    EXPECT_EQ(counting(installed + "c.Dispose(); c.Enabled = true;"), refused + "has been disposed.");
}

TEST(NodeCounter, PrintsTheHighestCountFirst) {
    EXPECT_EQ(counting(installed + "Sum(); c.Print();"),
              "Node counts:\n           2 : Literal\n           1 : Add\n");
}

}  // namespace
}  // namespace gclab
