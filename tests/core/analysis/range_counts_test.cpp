#include "core/analysis/range_counts.h"

#include <gmock/gmock.h>

namespace gclab {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// A snapshot each second for four. After n seconds, each count is n squared.
Timeline acceleratingRun() {
    Timeline run;
    for (std::uint64_t second = 0; second <= 4; ++second) {
        const std::uint64_t count = second * second;
        run.on(SnapshotTaken{std::make_shared<Snapshot>(Snapshot{
            .time = std::chrono::seconds{second},
            .allocatedByType = {{count, Bytes{8 * count}}},
            .nodeCounts = {count},
            .nativeAccesses = {{.length = 7, .copies = count, .time = std::chrono::nanoseconds{count}}}})});
    }
    return run;
}

TEST(RangeCounts, AreBetweenTheSnapshotsAroundTheRange) {
    const Timeline run = acceleratingRun();
    for (const TimeRange range : {TimeRange{1s, 3s}, TimeRange{1900ms, 2100ms}}) {
        const RangeCounts counts{run, range};
        EXPECT_FALSE(counts.isWholeRun());
        EXPECT_EQ(counts.from(), 1s);
        EXPECT_EQ(counts.to(), 3s);
        EXPECT_THAT(counts.allocatedByType(), ElementsAre(Allocated{8, 64_B}));
        EXPECT_THAT(counts.nodeCounts(), ElementsAre(8));
        EXPECT_THAT(counts.nativeAccesses(),
                    ElementsAre(NativeAccesses{.length = 7, .copies = 8, .time = 8ns}));
    }
}

TEST(RangeCounts, AreAllOfAWholeRunAndNoneBeyondIt) {
    const Timeline run = acceleratingRun();
    EXPECT_TRUE(RangeCounts(run, {0s, 9s}).isWholeRun());
    EXPECT_THAT(RangeCounts(run, {0s, 9s}).nodeCounts(), ElementsAre(16));
    EXPECT_THAT(RangeCounts(run, {5s, 9s}).nodeCounts(), ElementsAre(0));
}

}  // namespace
}  // namespace gclab
