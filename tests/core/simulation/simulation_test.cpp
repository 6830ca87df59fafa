#include "core/simulation/simulation.h"

#include <algorithm>
#include <thread>

#include <gmock/gmock.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const std::string churn = programWith(R"(
    var kept = new object[500];
    for (int i = 0; i < 60000; i++) {
        kept[i % 500] = new int[i % 40];
        try { if (i % 1000 == 0) kept[-1] = null; }
        catch (IndexOutOfRangeException) { Console.WriteLine(System.Diagnostics.Stopwatch.GetTimestamp()); }
    })");

void expectSameRecord(const Recording& one, const Recording& other) {
    EXPECT_EQ(one.printed, other.printed);
    EXPECT_EQ(one.latest(), other.latest());
    EXPECT_TRUE(std::ranges::equal(one.samples(), other.samples()));
    EXPECT_TRUE(std::ranges::equal(one.snapshots(), other.snapshots(),
                                   [](const auto& a, const auto& b) { return *a == *b; }));
    ASSERT_EQ(one.pauses().count(), other.pauses().count());
    for (std::uint64_t pause = 0; pause < one.pauses().count(); ++pause)
        EXPECT_EQ(one.pauses().at(pause), other.pauses().at(pause));
}

TEST(Simulation, RecordsTheSameHoweverItIsAdvancedAndWatched) {
    const RunRequest request = requestFor(churn, {{"young", "256k"}});
    const Recording whole = recordingOf(request);
    ASSERT_GT(whole.pauses().count(), 10);
    for (const ModelTime budget : {ModelTime{0}, ModelTime{7ns}, ModelTime{13us}, ModelTime{1ms}}) {
        Recording watched;
        Simulation simulation{request, watched};
        for (int step = 0; !simulation.ended(); ++step) {
            simulation.advance(budget);
            if (step % 5000 == 0)
                simulation.snapshot();
        }
        expectSameRecord(watched, whole);
    }
}

TEST(Simulation, RecordsTheSameWithTheVerifierOn) {
    RunRequest request = requestFor(churn, {{"young", "256k"}});
    const Recording plain = recordingOf(request);
    request.verify = true;
    expectSameRecord(recordingOf(request), plain);
}

TEST(Simulation, ReturnsJustAfterEachPause) {
    Recording run;
    Simulation simulation{requestFor(churn, {{"young", "256k"}}), run};
    for (std::uint64_t pauses = 1; pauses <= 5; ++pauses) {
        simulation.advance(1h);
        ASSERT_EQ(run.pauses().count(), pauses);
        EXPECT_LT(simulation.now() - run.pauses().at(pauses - 1).end(), 1us);
    }
}

TEST(Simulation, ChargesForEachNodeCallAndAllocation) {
    const auto timeOf = [](const std::string& body) {
        return recordingOf(programWith(body, "static void F() {}")).elapsed();
    };
    const CostTable& costs = shippedCosts()[CostTableId::Mono];
    const ModelTime empty = timeOf("");
    EXPECT_EQ(timeOf("int n = 6 + 7;") - empty, 4 * costs[Work::Node]);
    EXPECT_EQ(timeOf("F();") - empty, 2 * costs[Work::Node] + costs[Work::Call]);
    EXPECT_EQ(timeOf("var a = new long[4];") - empty,
              3 * costs[Work::Node] + costs[Work::Allocation] + 64 * costs[Work::ByteAllocated]);
}

TEST(Simulation, EndsAnEndlessLoopAtItsTimeLimit) {
    const Recording run = recordingOf(programWith("for (;;) {}"), {{"time-limit", "2ms"}});
    EXPECT_EQ(run.ending()->outcome, Outcome::TimeLimit);
    EXPECT_NEAR(toMilliseconds(run.elapsed()), 2, 0.001);
}

TEST(Simulation, StopsAnyEndlessLoopFromAnotherThread) {
    for (const char* loop :
         {"for (;;) {}", "while (true) {}", "again: goto again;", "for (;;) try { throw null; } catch {}"}) {
        Recording run;
        const std::stop_source stop;
        Simulation simulation{requestFor(programWith(loop)), run, stop.get_token()};
        simulation.advance(1us);
        const std::jthread stopper{[&] { stop.request_stop(); }};
        simulation.runToEnd();
        EXPECT_EQ(run.ending()->outcome, Outcome::Cancelled) << loop;
    }
}

TEST(Simulation, KeepsItsSamplesEvenlySpacedInALongRun) {
    const Recording run =
        recordingOf(programWith("for (int i = 0; ; i++) Math.Sqrt(i);"), {{"time-limit", "100ms"}});
    ASSERT_LE(run.samples().size(), Timeline::sampleBudget);
    const ModelTime gap = run.elapsed() / std::ssize(run.samples());
    for (std::size_t i = 1; i < run.samples().size(); ++i)
        ASSERT_LT(run.samples()[i].time - run.samples()[i - 1].time, 2 * gap);
}

TEST(Simulation, PassesArgumentsInAndTheStatusOut) {
    RunRequest request = requestFor(
        "class P { static int Main(string[] words) { System.Console.Write(words[1]); return words.Length; } "
        "}");
    request.arguments = {"a", "é😀", "c"};
    const Recording run = recordingOf(request);
    EXPECT_EQ(run.printed, "é😀");
    EXPECT_EQ(run.ending()->exitStatus, 3);
}

TEST(Simulation, JoinsASurrogatePairThatIsWrittenInHalves) {
    EXPECT_EQ(recordingOf(programWith(R"(foreach (char half in "😀\ud800.") Console.Write(half);)")).printed,
              "😀\uFFFD.");
}

TEST(Roots, LastUntilTheLastUseOrTheEndOfTheScope) {
    const auto pinnedUnder = [](const std::string& policy, const std::string& body) {
        return recordingOf(programWith(body, "struct Pair { public object A, B; }"), {{"roots", policy}})
            .pauses()
            .totals()
            .figures[Figure::Pinned];
    };
    const std::string unused = "object a = new object(); GC.Collect(0);";
    EXPECT_EQ(pinnedUnder("last-use", unused), 0);
    EXPECT_EQ(pinnedUnder("scope", unused), 1);
    EXPECT_EQ(pinnedUnder("last-use", unused + "GC.KeepAlive(a);"), 1);
    EXPECT_EQ(pinnedUnder("scope", "{ object a = new object(); } GC.Collect(0);"), 0);
    EXPECT_EQ(pinnedUnder("last-use",
                          "Pair p; p.A = new object(); p.B = new object(); GC.Collect(0); GC.KeepAlive(p);"),
              2);
    EXPECT_EQ(
        pinnedUnder("last-use", "object a = new object(); try { GC.Collect(0); } catch { GC.KeepAlive(a); }"),
        1);
}

TEST(Death, NamesTheExceptionAndEachFrame) {
    const Recording run = recordingOf(programWith("\nF(null);", "static int F(int[] a) {\nreturn a[0]; }"));
    EXPECT_EQ(run.ending()->outcome, Outcome::Exception);
    EXPECT_EQ(
        run.ending()->message,
        "Unhandled System.NullReferenceException: Object reference not set to an instance of an object\n"
        "  at P.F in test.cs:2\n"
        "  at P.Main in test.cs:4");
}

TEST(Death, LeavesOutTheLibrarysHelpers) {
    EXPECT_THAT(recordingOf(programWith("int.Parse(\"x\");")).ending()->message,
                testing::EndsWith("format.\n  at System.Int32.Parse\n  at P.Main in test.cs:2"));
}

TEST(Death, SaysThatThereIsNoInputIfTheProgramHasAskedForAny) {
    const auto deathOf = [](const char* body) { return recordingOf(programWith(body)).ending()->message; };
    EXPECT_THAT(deathOf("int.Parse(System.Console.ReadLine());"), HasSubstr("has no input"));
    EXPECT_THAT(deathOf("System.Console.ReadLine().Trim();"), HasSubstr("has no input"));
    EXPECT_THAT(deathOf("int.Parse(null); System.Console.ReadLine();"),
                testing::Not(HasSubstr("has no input")));
}

TEST(Death, SpellsGenericTypesAsTheSourceDoes) {
    const auto run =
        recordingOf(programWith("new System.Collections.Generic.Dictionary<int, string>()[1].Trim();"));
    EXPECT_THAT(run.ending()->message, HasSubstr("\n  at Dictionary<int, string>.get_Item\n"));
}

TEST(Death, ShowsWhereItWasThrownThoughFinallyBlocksRanSince) {
    const Recording run =
        recordingOf(programWith("try { F(); } finally { try { F(); } catch {} Console.Write(1); }",
                                "static void F() { throw new Exception(\"no\"); }"));
    EXPECT_EQ(run.printed, "1");
    EXPECT_THAT(run.ending()->message, HasSubstr("System.Exception: no\n  at P.F in test.cs:1\n"));
}

TEST(Death, ShowsWhereAFilterThrewAboveTheFramesOfTheFirstThrow) {
    const Recording run =
        recordingOf(programWith("try { F(); }\n"
                                "catch when (G()) {}",
                                "static void F() { throw new FormatException(); } "
                                "static bool G() { throw new Exception(\"no\"); }"));
    EXPECT_EQ(run.ending()->message,
              "Unhandled System.Exception: no\n"
              "  at P.G in test.cs:1\n"
              "  at P.Main in test.cs:3\n"
              "  at P.F in test.cs:1\n"
              "  at P.Main in test.cs:2");
}

TEST(Death, NamesTheExceptionThatEscapedAndNoOther) {
    const Recording run =
        recordingOf(programWith("try { throw new FormatException(); }\n"
                                "finally { try { try { throw new Exception(); } finally { throw new "
                                "RankException(); } } catch (RankException) {} }"));
    EXPECT_THAT(run.ending()->message,
                testing::MatchesRegex("Unhandled System.FormatException: [^\n]*\n  at P.Main in test.cs:2"));
}

TEST(Death, EndsThoughTheExceptionsMessageThrows) {
    const Recording run = recordingOf(
        programWith("throw new Bad();",
                    "class Bad : Exception { public override string Message { get { throw new Bad(); } } }"));
    EXPECT_EQ(run.ending()->message,
              "Unhandled P+Bad: (its Message threw an exception too)\n  at P.Main in test.cs:2");
}

TEST(Death, FoldsRecursion) {
    const std::string message =
        recordingOf(programWith("F();", "static void F() { G(); } static void G() { F(); }"))
            .ending()
            ->message;
    EXPECT_THAT(message, testing::AllOf(HasSubstr("StackOverflowException"), HasSubstr("... these 2 "),
                                        HasSubstr("P.Main")));
    EXPECT_LT(std::ranges::count(message, '\n'), 8);
}

// It would take minutes if each finally block copied the frames that the exception has passed.
TEST(Death, ComesThroughAFinallyBlockInEachOfManyFrames) {
    const Recording run =
        recordingOf(programWith("F(500000);",
                                "static int left; static void F(int n) { try { if (n == 0) throw new "
                                "Exception(); F(n - 1); } finally { left++; } }"));
    EXPECT_THAT(run.ending()->message,
                testing::EndsWith("the same 499,999 more times\n  at P.Main in test.cs:2"));
}

TEST(Death, ByAFullHeapIsItsOwnOutcomeAndKeepsTheRecord) {
    const Recording run = recordingOf(
        programWith("for (;;) all = new object[] { all };", "static object all;"), {{"heap", "16m"}});
    EXPECT_EQ(run.ending()->outcome, Outcome::OutOfMemory);
    EXPECT_GT(run.pauses().count(), 0);
}

}  // namespace
}  // namespace gclab
