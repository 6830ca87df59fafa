#include "core/events/timeline.h"

#include <gtest/gtest.h>

namespace gclab {
namespace {

std::shared_ptr<const Snapshot> snapshotAt(std::int64_t time) {
    return std::make_shared<Snapshot>(Snapshot{.time = ModelTime{time}});
}

TEST(Timeline, ProgressReplacesTheLatestStateAndLeavesNoTrace) {
    Timeline timeline;
    timeline.on(SnapshotTaken{snapshotAt(5)});
    timeline.on(ProgressSeen{snapshotAt(9)});
    EXPECT_EQ(timeline.snapshots().size(), 1);
    EXPECT_EQ(timeline.latest().time, ModelTime{9});
    EXPECT_EQ(timeline.elapsed(), ModelTime{9});
}

TEST(Timeline, EndsWithTheFinalState) {
    Timeline timeline;
    timeline.on(PauseEnded{{.start = ModelTime{2}, .duration = ModelTime{3}}, HostTime{7}});
    EXPECT_EQ(timeline.elapsed(), ModelTime{5});
    timeline.on(RunEnded{.outcome = Outcome::OutOfMemory, .snapshot = snapshotAt(8)});
    EXPECT_EQ(nameOf(timeline.ending()->outcome), "out-of-memory");
    EXPECT_EQ(timeline.elapsed(), ModelTime{8});
    EXPECT_EQ(timeline.collectorHostTime(), HostTime{7});
}

TEST(Timeline, ThinsSamplesByHalves) {
    Timeline timeline;
    for (std::size_t sample = 0; sample <= Timeline::sampleBudget; ++sample)
        timeline.on(HeapSampled{.time = ModelTime{sample}});
    ASSERT_EQ(timeline.samples().size(), Timeline::sampleBudget / 2 + 1);
    for (std::size_t kept = 0; kept < timeline.samples().size(); ++kept)
        ASSERT_EQ(timeline.samples()[kept].time, ModelTime{2 * kept});
}

TEST(OutputTail, CanBeFollowed) {
    OutputTail tail;
    tail.append("one ");
    const std::uint64_t seen = tail.written();
    tail.append("two");
    EXPECT_EQ(tail.since(seen), "two");
    EXPECT_EQ(tail.since(tail.written()), "");
}

TEST(OutputTail, DropsTheOldestBetweenCharacters) {
    OutputTail tail{5};
    tail.append("ααββγγ");
    EXPECT_EQ(tail.written(), 12);
    EXPECT_EQ(tail.since(0), "γγ");
}

}  // namespace
}  // namespace gclab
