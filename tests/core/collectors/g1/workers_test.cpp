#include <string>

#include <gtest/gtest.h>

#include "core/collectors/g1/promotion_buffers.h"
#include "core/collectors/g1/work_sharing.h"
#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

/// How many times faster four workers copy what `body` has built than one does.
double speedUpOf(const std::string& body) {
    const auto copyingTime = [&](const std::string& workers) {
        const G1Run run{body + "GC.Collect(0);", {"heap=64m", "young=16m", "workers=" + workers}, false};
        EXPECT_EQ(run.letters(), "N") << run.end.message;
        return static_cast<double>(run.pauses.at(0).phases.at(static_cast<std::size_t>(Phase::Copy)).count());
    };
    return copyingTime("1") / copyingTime("4");
}

TEST(G1Workers, ShareOnlyWhatCanBeStolen) {
    EXPECT_NEAR(speedUpOf("last = List(100000);"), 1, 0.1);
    EXPECT_NEAR(speedUpOf("var all = new Node[100]; for (int i = 0; i < 100; i++) all[i] = List(1000); "
                          "last = all;"),
                4, 0.1);
    EXPECT_NEAR(speedUpOf("Node Tree(int depth) => depth == 0 ? null : new Node { Next = Tree(depth - 1), "
                          "Load = Tree(depth - 1) }; last = Tree(17);"),
                4, 0.1);
}

TEST(G1Workers, WaitForTheLongestList) {
    WorkSharing sharing;
    sharing.noteStretch(1000, 1, 1);
    sharing.noteStretch(1000, 1, 9);
    EXPECT_DOUBLE_EQ(sharing.busyWorkers(2, 6000), 2);
    for (int stretch = 0; stretch < 4; ++stretch)
        sharing.noteStretch(1000, 9, 9);
    EXPECT_DOUBLE_EQ(sharing.busyWorkers(2, 6000), 1.5);
}

TEST(G1Workers, SizeTheirBuffersToLoseATenth) {
    PromotionBuffers buffers{2};
    EXPECT_EQ(buffers.waste(), 0_B);
    buffers.learn(Bytes{4'000'000});
    EXPECT_EQ(buffers.waste(), Bytes{300'000});
    for (int pause = 0; pause < 20; ++pause)
        buffers.learn(Bytes{4'000'000});
    EXPECT_NEAR(buffers.waste().count(), 400'000, 8);
}

TEST(G1Workers, LoseRoomOnlyWhenTheyPromoteSmallObjects) {
    const auto lostShare = [](const std::string& length) {
        const G1Run run{
            "Node head = null; for (int i = 0; i < 8; i++) { for (int size = 0; size < 400000; size += " +
                length + ") head = new Node { Next = head, Load = new byte[" + length +
                "] }; GC.Collect(0); } last = head;",
            {"heap=64m", "max-tenuring=0"}};
        return 1 - static_cast<double>(run.sum(Figure::PromotedBytes)) /
                       static_cast<double>(usageOf(run.pauses.back().after, Space::Old).used.count());
    };
    EXPECT_NEAR(lostShare("100"), 0.07, 0.02);
    EXPECT_LT(lostShare("8000"), 0.005);
}

}  // namespace
}  // namespace gclab::g1
