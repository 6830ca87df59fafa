#include <chrono>

#include <gmock/gmock.h>

#include "core/events/calibration.h"
#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

/// With these, every young pause outside a cycle starts one, and promotes all that it copies.
const Assignments alwaysMarking{"heap=16m", "region-size=64k",   "young=512k",
                                "ihop=0",   "adaptive-ihop=off", "max-tenuring=0"};

/// Moves old nodes from one long list to another and back, which hides them from a marker that is not told.
const std::string shuffling = R"(
    var lists = new Node[] { List(60000), List(60000) };
    for (int i = 0; i < 400000; i++) {
        int from = i / 20000 % 2;
        Node moved = lists[from].Next;
        lists[from].Next = moved.Next;
        moved.Next = lists[1 - from].Next;
        lists[1 - from].Next = moved;
        last = new int[12];
    }
    int count = 0;
    foreach (Node list in lists) for (Node node = list; node != null; node = node.Next) count++;
    Console.Write(count);)";

ModelTime timeOn(Task task, const G1Run& run) {
    ModelTime total{};
    for (const ConcurrentWorkDone& piece : run.work) {
        total += piece.task == static_cast<std::uint8_t>(task) ? piece.end - piece.start : ModelTime{};
    }
    return total;
}

TEST(G1Cycle, GoesRoundInOrderAndKeepsTheHeapFromFilling) {
    const G1Run run{churn};
    ASSERT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    EXPECT_THAT(run.letters(), testing::MatchesRegex("(N*S(N*RN*C(PM+)?)?){4,}N*(RN*(CP?)?)?"));
    EXPECT_GT(run.count(Kind::Mixed), 8);
    for (const Pause& pause : run.pauses) {
        const Bytes before = usageOf(pause.before, Space::Old).committed;
        const Bytes after = usageOf(pause.after, Space::Old).committed;
        EXPECT_EQ(pause.reach == Reach::Marking,
                  kindOf(pause) == Kind::Remark || kindOf(pause) == Kind::Cleanup);
        EXPECT_TRUE(after >= before || kindOf(pause) == Kind::Remark || kindOf(pause) == Kind::Mixed);
    }
}

TEST(G1Cycle, ReportsItsWorkInPiecesThatJoinUp) {
    const G1Run run{shuffling, alwaysMarking};
    const auto start = std::ranges::find(run.pauses, Kind::ConcurrentStart, kindOf);
    ASSERT_NE(start, run.pauses.end());
    EXPECT_EQ(run.work.at(0).start, start->end());
    for (std::size_t piece = 1; piece < run.work.size(); ++piece) {
        const ConcurrentWorkDone& previous = run.work[piece - 1];
        EXPECT_EQ(run.work[piece].start == previous.end, !previous.finished);
        EXPECT_EQ(run.work[piece].task == previous.task, !previous.finished);
    }
    EXPECT_GT(timeOn(Task::Rebuild, run), ModelTime{});
}

TEST(G1Cycle, IsShorterWithMoreMarkingWorkers) {
    Assignments settings = alwaysMarking;
    settings.emplace_back("marking-workers=4");
    EXPECT_GT(G1Run(shuffling, settings, false).count(Kind::Remark),
              G1Run(shuffling, alwaysMarking, false).count(Kind::Remark));
}

TEST(G1Cycle, MakesThePauseAfterItsStartWaitForTheSurvivorsToBeScanned) {
    const auto stopAfter = [](const std::string& between) {
        const G1Run run{"var old = new Node(); GC.Collect(); last = List(20000); GC.Collect(0);" + between +
                            "GC.Collect(0); GC.KeepAlive(old);",
                        {"heap=64m", "young=16m", "ihop=0"}};
        EXPECT_EQ(run.letters(), "FSN");
        return run.pauses.back().phases.at(static_cast<std::size_t>(Phase::Stop));
    };
    const CostTable costs = shippedCosts()[CostTableId::G1];
    EXPECT_GE(stopAfter("") - stopAfter("for (int i = 0; i < 1500; i++) Think();"),
              costs[Work::ObjectMarkedConcurrently] * 20000);
}

TEST(G1Cycle, DoesNotDependOnHowTheRunIsAdvanced) {
    using namespace std::chrono_literals;
    const G1Run whole{churn, {}, false};
    for (const ModelTime budget : {ModelTime{}, ModelTime{7us}, ModelTime{130us}}) {
        const G1Run stepped{churn, {}, budget == 7us, budget};
        EXPECT_TRUE(stepped.pauses == whole.pauses);
        EXPECT_TRUE(stepped.work == whole.work);
    }
}

TEST(G1Cycle, IsAbandonedByAFullCollection) {
    const G1Run run{
        "last = List(50000); GC.Collect(); GC.Collect(0); GC.Collect(); last = null; GC.Collect();",
        alwaysMarking};
    EXPECT_THAT(run.letters(), testing::EndsWith("FSFF"));
    EXPECT_TRUE(run.work.back().finished);
    EXPECT_LT(totalUsed(run.pauses.back().after), 1_KiB);
}

TEST(G1Snapshot, LosesNothingThatTheProgramMovesMeanwhile) {
    const G1Run run{shuffling, alwaysMarking};
    EXPECT_EQ(run.printed, "120000") << run.end.message;
    EXPECT_THAT(run.letters(), testing::ContainsRegex("SN{5,}R"));
}

TEST(G1Snapshot, LetsRemarkFreeDeadRegionsAndHumongousArrays) {
    const G1Run run{
        "last = new Node[50000]; ((Node[])last)[0] = List(10000); GC.Collect(); last = null; GC.Collect(0); "
        "Waste(50000);",
        alwaysMarking};
    const auto remark = std::ranges::find(run.pauses, Kind::Remark, kindOf);
    ASSERT_NE(remark, run.pauses.end());
    EXPECT_EQ(usageOf(remark->before, Space::Humongous).committed, 256_KiB);
    EXPECT_EQ(usageOf(remark->after, Space::Humongous).committed, 0_B);
    EXPECT_LE(usageOf(remark->after, Space::Old).committed, 64_KiB);
}

TEST(G1Snapshot, ClearsAWeakReferenceAtRemarkUnlessItWasRead) {
    const auto runWith = [](const std::string& duringMarking) {
        return G1Run{
            "var holder = new Node(); last = new Node(); var weak = new WeakReference(last);"
            "GC.Collect(); last = null; GC.Collect(0);" +
                duringMarking + "Waste(50000); Console.Write(weak.IsAlive); GC.KeepAlive(holder);",
            alwaysMarking};
    };
    const G1Run unread = runWith("");
    EXPECT_EQ(unread.printed, "False");
    const auto remark = std::ranges::find(unread.pauses, Kind::Remark, kindOf);
    ASSERT_NE(remark, unread.pauses.end());
    EXPECT_EQ(remark->references.counts[Strength::Weak].notified(), 1);

    const G1Run read = runWith("object target = weak.Target; Waste(50000); holder.Load = target;");
    EXPECT_EQ(read.printed, "True") << read.end.message;
}

TEST(G1Stress, HasEveryKindOfPause) {
    const G1Run run{
        "var table = new Node[20]; for (int i = 0; i < 500; i++) table[Random(20)] = new Node { Next = "
        "table[Random(20)] };",
        {"heap=256m", "stress=on"}};
    EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    for (const char kind : std::string_view{"NSPMRCF"})
        EXPECT_GE(std::ranges::count(run.letters(), kind), 5) << kind;
}

}  // namespace
}  // namespace gclab::g1
