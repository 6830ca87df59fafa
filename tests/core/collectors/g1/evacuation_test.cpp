#include <gmock/gmock.h>

#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

const std::string pinning =
    "System.Runtime.InteropServices.GCHandle.Alloc(array, "
    "System.Runtime.InteropServices.GCHandleType.Pinned)";

TEST(G1Survivors, AgeUntilTheThreshold) {
    const G1Run run{"last = List(100); for (int i = 0; i < 4; i++) GC.Collect(0);", {"max-tenuring=3"}};
    ASSERT_EQ(run.letters(), "NNNN");
    const Bytes size = run.pauses[0].survivorsByAge[0];
    EXPECT_GE(size, 24_B * 100);
    EXPECT_EQ(run.pauses[2].survivorsByAge[2], size);
    EXPECT_EQ(run.pauses[3].figures[Figure::PromotedBytes], size.count());
    EXPECT_EQ(usageOf(run.pauses[3].after, Space::Old).used, size);
    EXPECT_EQ(usageOf(run.pauses[3].after, Space::Survivor).used, 0_B);
}

TEST(G1Survivors, OverflowIntoOldAndLowerTheThreshold) {
    const G1Run run{"last = List(20000); GC.Collect(0); GC.Collect(0);", {"young=1m"}};
    ASSERT_EQ(run.letters(), "NN");
    EXPECT_EQ(usageOf(run.pauses[0].after, Space::Survivor).committed, 1_MiB / 8);
    EXPECT_GT(run.pauses[0].figures[Figure::PromotedBytes], 300'000);
    EXPECT_EQ(run.pauses[1].figures[Figure::TenuringThreshold], 1);
}

TEST(G1Survivors, AreThoseThatTheFirstCardsKeepAlive) {
    const G1Run run{R"(var table = new Node[3000]; GC.Collect();
                       for (int i = 0; i < 3000; i++) table[i] = new Node { Load = new byte[200] };
                       GC.Collect(0);
                       Console.Write(GC.GetGeneration(table[10].Load) < GC.GetGeneration(table[2990].Load));)",
                    {"young=1m"}};
    EXPECT_EQ(run.printed, "True") << run.end.message;
}

TEST(G1Barrier, CostsMoreWhenAnOldObjectRefersToAnotherRegion) {
    const auto timeToStore = [](const std::string& holder, const std::string& value) {
        return G1Run{
            "var old = new Node(); GC.Collect(); var young = new Node(); for (int i = 0; i < 1000; i++) " +
            holder + ".Next = " + value + "; GC.KeepAlive(old); GC.KeepAlive(young);"}
            .end.snapshot->time;
    };
    EXPECT_EQ(timeToStore("old", "young") - timeToStore("young", "old"),
              shippedCosts()[CostTableId::G1][Work::BarrierFence] * 1000 + cardQueuedCost);
    EXPECT_EQ(timeToStore("old", "old"), timeToStore("young", "young"));
}

TEST(G1Humongous, StartsAboveHalfARegion) {
    const auto humongousAfter = [](const std::string& length) {
        return usageOf(G1Run{"last = new byte[" + length + "];"}.end.snapshot->usage, Space::Humongous)
            .committed;
    };
    EXPECT_EQ(humongousAfter("16368"), 0_B);
    EXPECT_EQ(humongousAfter("16369"), 32_KiB);
    EXPECT_EQ(humongousAfter("32768"), 64_KiB);
}

TEST(G1Humongous, IsFreedByAYoungPauseOnlyIfDeadAndWithoutReferences) {
    const auto leftBy = [](const std::string& body, const Assignments& settings = {}) {
        const G1Run run{"var old = new Node(); GC.Collect(); " + body + " GC.Collect(0); GC.KeepAlive(old);",
                        settings};
        EXPECT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
        return usageOf(run.pauses.back().after, Space::Humongous).committed;
    };
    EXPECT_EQ(leftBy("old.Load = new int[5000]; old.Load = null;"), 0_B);
    EXPECT_EQ(leftBy("old.Load = new int[5000];"), 32_KiB);
    EXPECT_EQ(leftBy("old.Load = new int[5000]; old.Load = null;", {"eager-reclaim=off"}), 32_KiB);
    EXPECT_EQ(leftBy("old.Load = new Node[5000]; old.Load = null;"), 32_KiB);
}

TEST(G1Humongous, UndoesTheCycleThatEagerReclaimMakesNeedless) {
    const G1Run run{"for (int i = 0; i < 100; i++) last = new byte[100000];"};
    EXPECT_THAT(run.letters(), testing::MatchesRegex("S{3,}"));
    EXPECT_EQ(run.count(Cause::HumongousAllocation), run.count(Kind::ConcurrentStart));
    EXPECT_TRUE(run.work.empty());
}

TEST(G1Humongous, IsZeroInRegionsThatWereUsedBefore) {
    const G1Run run{R"(long sum = 0;
        for (int i = 0; i < 100; i++) {
            var array = new long[3000 + Random(20000)];
            for (int k = 0; k < array.Length; k++) { sum += array[k]; array[k] = 1; }
        }
        Console.Write(sum);)"};
    EXPECT_EQ(run.printed, "0");
}

TEST(G1Evacuation, LeavesInPlaceWhatFindsNoRoom) {
    const G1Run run{R"(Node list = List(110000); Waste(2000); int length = 0;
                       for (; list != null; list = list.Next) length++;
                       Console.Write(length);)",
                    {"young=3m", "preventive=off"}};
    EXPECT_EQ(run.printed, "110000") << run.end.message;
    EXPECT_GT(run.pauses.at(0).figures[Figure::StrandedBytes], 1'000'000);
    EXPECT_EQ(run.sum(Figure::PinCostBytes), 0);
}

TEST(G1Evacuation, ComesEarlyIfSurvivorsWouldHaveNoRoom) {
    const G1Run run{"last = List(140000);", {"young=3500k"}};
    EXPECT_EQ(causeOf(run.pauses.at(0)), Cause::Preventive);
}

TEST(G1Full, PacksTheLiveObjectsIntoOldRegions) {
    const G1Run run{
        "var kept = new Node[3000]; for (int i = 0; i < 30000; i++) kept[i / 10] = new Node();"
        "GC.Collect(); GC.KeepAlive(kept);"};
    const HeapUsage after = run.pauses.back().after;
    EXPECT_EQ(usageOf(after, Space::Old).committed, 96_KiB);
    EXPECT_EQ(totalUsed(after), usageOf(after, Space::Old).used);
}

TEST(G1Full, LeavesDenseRegionsAlone) {
    const std::string body =
        "var kept = new Node[3000]; for (int i = 0; i < 3000; i++) kept[i] = new Node(); GC.Collect();"
        "for (int i = 0; i < 3000; i += 100) kept[i] = null; GC.Collect(); GC.KeepAlive(kept);";
    EXPECT_EQ(G1Run(body, {"dead-ratio=0"}).pauses.back().figures[Figure::FreedBytes], 30 * 24);
    EXPECT_LT(G1Run(body).pauses.back().figures[Figure::FreedBytes], 10 * 24);
}

TEST(G1Full, IsTriedTwiceBeforeMemoryRunsOut) {
    for (const std::string body : {"last = List(200000);", "last = new byte[5000000];"}) {
        const G1Run run{body};
        EXPECT_EQ(run.end.outcome, Outcome::OutOfMemory) << run.end.message;
        EXPECT_THAT(run.letters(), testing::EndsWith("FF"));
        EXPECT_EQ(causeOf(run.pauses.back()), Cause::LastDitch);
    }
}

TEST(G1Pins, KeepTheirRegionInEveryKindOfPause) {
    const G1Run run{"var array = new int[10]; var handle = " + pinning + "; GC.Collect(0); GC.Collect();" +
                    churn};
    ASSERT_EQ(run.end.outcome, Outcome::Finished) << run.end.message;
    EXPECT_GT(run.count(Kind::Mixed), 0);
    for (const Pause& pause : {run.pauses[0], run.pauses[1]}) {
        EXPECT_EQ(pause.figures[Figure::Pinned], 1);
        EXPECT_GT(pause.figures[Figure::PinCostBytes], 31'000);
        EXPECT_EQ(pause.figures[Figure::StrandedBytes], 0);
        EXPECT_EQ(usageOf(pause.after, Space::Old).committed, 32_KiB);
    }
    EXPECT_EQ(run.end.snapshot->map.at(0).pins.size(), 1);
}

TEST(G1Pins, CostNothingOnceFreed) {
    const G1Run run{"var array = new int[10]; " + pinning + ".Free(); GC.Collect(0); GC.KeepAlive(array);"};
    EXPECT_EQ(usageOf(run.pauses.at(0).after, Space::Old).committed, 0_B);
}

TEST(G1Map, ShowsEachSpaceAsFullAsItIs) {
    const Snapshot snapshot = *G1Run{churn}.end.snapshot;
    const MapStrip& strip = snapshot.map.at(0);
    EXPECT_EQ(strip.regionSize, 32_KiB);
    EXPECT_EQ(strip.cellSize * strip.cells.size(), 32_KiB * 126);
    for (std::size_t space = 0; space < maxSpaces; ++space) {
        Bytes drawn;
        for (const MapStrip::Cell cell : strip.cells)
            drawn += cell.space == space ? strip.cellSize * cell.fill / 255 : 0_B;
        EXPECT_NEAR(drawn.count(), snapshot.usage.at(space).used.count(), 4096) << space;
    }
}

TEST(G1Map, FitsTheLargestHeap) {
    const G1Run run{"last = List(10); GC.Collect(0); GC.Collect();", {"heap=31g"}};
    EXPECT_EQ(run.letters(), "NF") << run.end.message;
    EXPECT_LE(run.end.snapshot->map.at(0).cells.size(), MapStrip::maxCells);
}

}  // namespace
}  // namespace gclab::g1
