// The orders that docs/textbook.md gives, on which the answers to exercises depend.

#include <gmock/gmock.h>

#include "tests/core/collectors/textbook/watching.h"

namespace gclab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

/// 1 is garbage. `a` is 2, with 4 and 5 beneath it; `b` is 3, with 6 and 5; the static is 7.
const std::string twoTrees = nodeProgram(R"(
    new Node();
    Node a = new Node();
    Node b = new Node();
    a.left = new Node();
    a.right = new Node();
    b.left = new Node();
    b.right = a.right;
    kept = new Node();
    GC.Collect();)",
                                         "static Node kept;");

TEST(TextbookOrder, MarkingPushesTheRootsInOrderAndPopsTheLast) {
    for (const std::string collector : {"none", "mark-sweep", "mark-compact"}) {
        const Replay run = watch(collector, twoTrees);
        EXPECT_THAT(objectsOf(run, Action::Marked), ElementsAre(2, 3, 7, 6, 5, 4)) << collector;
        EXPECT_THAT(objectsOf(run, Action::Scanning), ElementsAre(7, 3, 5, 6, 2, 4)) << collector;
    }
}

TEST(TextbookOrder, NoneFreesNothingAndRunsOut) {
    EXPECT_THAT(finalPlaces(watch("none", twoTrees)), testing::SizeIs(7));
    const Replay run = watch("none", nodeProgram("for (;;) new Node();"), {{"heap", "72"}});
    EXPECT_EQ(run.ending().outcome, Outcome::OutOfMemory);
    EXPECT_THAT(finalPlaces(run), ElementsAre(Pair(1, 0), Pair(2, 24), Pair(3, 48)));
    EXPECT_THAT(objectsOf(run, Action::PauseBegan), IsEmpty());
}

TEST(TextbookOrder, TheSweepGoesUpTheHeap) {
    const Replay run = watch("mark-sweep", twoTrees);
    EXPECT_THAT(objectsOf(run, Action::Freed), ElementsAre(1));
    EXPECT_THAT(objectsOf(run, Action::Spared), ElementsAre(2, 3, 4, 5, 6, 7));
}

TEST(TextbookOrder, EachFitChoosesItsOwnBlock) {
    // The holes are 48 bytes at 0, 24 at 72 and 96 at 120, and the last allocation ends at 240 with 32 to
    // spare.
    const std::string holes = nodeProgram(R"(
        new byte[32].GetHashCode(); Node a = new Node();
        new Node(); Node b = new Node();
        new byte[80].GetHashCode(); Node c = new Node();
        GC.Collect();
        new Node();)");
    for (const auto& [fit, address] : {std::pair{"first", 0}, {"next", 240}, {"best", 72}, {"worst", 120}})
        EXPECT_THAT(finalPlaces(watch("mark-sweep", holes, {{"heap", "272"}, {"fit", fit}})).back(),
                    Pair(7, address))
            << fit;
}

TEST(TextbookOrder, CompactionKeepsTheOrderOfAddresses) {
    EXPECT_THAT(finalPlaces(watch("mark-compact", twoTrees)),
                ElementsAre(Pair(2, 0), Pair(3, 24), Pair(4, 48), Pair(5, 72), Pair(6, 96), Pair(7, 120)));
}

TEST(TextbookOrder, CopyingIsBreadthFirst) {
    const Replay run = watch("semispace", twoTrees);
    EXPECT_THAT(objectsOf(run, Action::Copied), ElementsAre(2, 3, 7, 4, 5, 6));
    EXPECT_THAT(objectsOf(run, Action::Scanning), ElementsAre(2, 3, 7, 4, 5, 6));
    EXPECT_THAT(finalPlaces(run), ElementsAre(Pair(2, 192), Pair(3, 216), Pair(4, 264), Pair(5, 288),
                                              Pair(6, 312), Pair(7, 240)));
}

TEST(TextbookOrder, MovingCollectorsGoAroundAPinAndUseTheRoomBeforeIt) {
    const std::string pinning = nodeProgram(R"(
        new Node();
        int[] held = new int[2];
        new Node();
        Node moved = new Node();
        var handle = System.Runtime.InteropServices.GCHandle.Alloc(held, System.Runtime.InteropServices.GCHandleType.Pinned);
        GC.Collect();
        GC.Collect();
        new Node();)");
    EXPECT_THAT(finalPlaces(watch("mark-compact", pinning)),
                ElementsAre(Pair(2, 24), Pair(4, 48), Pair(5, 0)));
    EXPECT_THAT(finalPlaces(watch("semispace", pinning)), ElementsAre(Pair(2, 24), Pair(4, 0), Pair(5, 48)));
}

TEST(TextbookOrder, CountingFreesAtOnceAndDepthFirst) {
    const Replay run = watch("refcount", nodeProgram(R"(
        Node a = new Node();
        a.left = new Node();
        a.right = new Node();
        a.right.left = new Node();
        a = null;
        a = new Node();)"));
    EXPECT_THAT(objectsOf(run, Action::Freed), ElementsAre(1, 3, 4, 2));
    EXPECT_THAT(finalPlaces(run), ElementsAre(Pair(5, 0)));
}

TEST(TextbookOrder, OnlyTrialDeletionFreesACycle) {
    // The first collection finds the cycle held. No count falls after that.
    const std::string cycle = nodeProgram(R"(
        Node a = new Node();
        a.left = new Node();
        a.left.left = a;
        Node b = new Node();
        a.right = b;
        GC.Collect();
        a = null;
        GC.Collect();)");
    EXPECT_THAT(objectsOf(watch("refcount", cycle), Action::Freed), ElementsAre(1, 2));
    EXPECT_THAT(objectsOf(watch("refcount", cycle, {{"cycles", "off"}}), Action::Freed), IsEmpty());
}

TEST(TextbookOrder, ARefCountsOnlyIfItLeadsToAStatic) {
    const Replay run =
        watch("refcount", nodeProgram("Node a = null; Set(ref a); Set(ref kept); a = null; GC.Collect();",
                                      "static Node kept; static void Set(ref Node to) { to = new Node(); }"));
    EXPECT_THAT(finalPlaces(run), ElementsAre(Pair(2, 24)));
}

/// Marking starts with the fourth node, which then moves from behind 3, which is not yet scanned, to behind
/// 2, which is black.
Replay raceWith(const std::string& barrier) {
    return watch("mark-sweep", nodeProgram(R"(
        Node a = new Node();
        Node b = new Node();
        a.left = new Node();
        a.left.left = new Node();
        int pause = 0;
        b.left = a.left.left;
        a.left.left = null;
        pause++; pause++; pause++; pause++; pause++; pause++;)"),
                 {{"incremental", "on"}, {"mark-at", "35"}, {"barrier", barrier}});
}

TEST(TextbookOrder, EachBarrierWinsTheRaceInItsOwnWay) {
    for (const std::string barrier : {"dijkstra", "steele", "yuasa"}) {
        const Replay run = raceWith(barrier);
        EXPECT_EQ(run.ending().outcome, Outcome::Finished) << barrier << run.ending().message;
        EXPECT_THAT(objectsOf(run, Action::Spared), ElementsAre(1, 2, 3, 4)) << barrier;
        EXPECT_EQ(objectsOf(run, Action::Regreyed),
                  barrier == "steele" ? std::vector{2} : std::vector<int>{});
        EXPECT_EQ(objectsOf(run, Action::Logged), barrier == "yuasa" ? std::vector{4} : std::vector<int>{});
    }
}

TEST(TextbookOrder, WithNoBarrierTheRaceIsLost) {
    const Replay run = raceWith("off");
    EXPECT_EQ(run.ending().outcome, Outcome::HeapCorrupt);
    EXPECT_THAT(objectsOf(run, Action::Freed), ElementsAre(4));
    ASSERT_TRUE(run.ending().missedStore);
    EXPECT_EQ(run.steps()[*run.ending().missedStore].via, (Holder{ObjectId{2}, "left"}));
}

}  // namespace
}  // namespace gclab
