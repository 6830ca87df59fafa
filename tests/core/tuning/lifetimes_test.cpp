#include <numeric>

#include <gmock/gmock.h>

#include "core/analysis/allocated.h"
#include "core/analysis/allocation_clock.h"
#include "core/analysis/lifetime_bins.h"
#include "tests/core/simulation/simulating.h"
#include "tests/core/tuning/small_service.h"

// What the simulation records for tuning, on programs whose true answers are known.

namespace gclab {
namespace {

class TuningRecord : public testing::TestWithParam<std::string> {
protected:
    static Recording runOf(const std::string& body, Variation settings = {}) {
        settings.insert(settings.begin(), {{"collector", GetParam()}, {"heap", "32m"}, {"young", "1m"}});
        return recordingOf(programWith(body, "static object[] kept; static object last;"), settings);
    }

    static double survivingShare(const Timeline& run) {
        const auto bins = lifetimeBins(run.latest().lifetimes);
        return std::transform_reduce(bins.begin(), bins.end(), 0.0, std::plus{},
                                     [](const auto& bin) { return bin.surviving; });
    }
};

TEST_P(TuningRecord, SamplingChangesNoFigure) {
    RunRequest request = smallService({{"collector", GetParam()}, {"heap", "16m"}});
    const Recording sampled = recordingOf(request);
    request.sampleLifetimes = false;
    const Recording plain = recordingOf(request);
    EXPECT_EQ(sampled.pauses().totals(), plain.pauses().totals());
    EXPECT_EQ(sampled.elapsed(), plain.elapsed());
    EXPECT_GT(sampled.latest().lifetimes.sampled, 4096);
    EXPECT_EQ(plain.latest().lifetimes, Lifetimes{});
}

// A sampler in step with the loop would see only the kept objects, or none.
TEST_P(TuningRecord, FollowsOneObjectInFourThroughEveryKindOfCollection) {
    const Recording run = runOf(
        "kept = new object[50000];"
        "for (int i = 0; i < 200000; i++) { last = new byte[232]; if (i % 4 == 0) kept[i / 4] = last;"
        "if (i % 70000 == 0) GC.Collect(); } GC.Collect();");
    ASSERT_EQ(run.ending()->outcome, Outcome::Finished);
    EXPECT_NEAR(survivingShare(run), 0.255, 0.02);
    const Lifetimes& lifetimes = run.latest().lifetimes;
    const Bytes total =
        std::accumulate(lifetimes.dead.begin(), lifetimes.dead.end(),
                        std::accumulate(lifetimes.surviving.begin(), lifetimes.surviving.end(), 0_B));
    EXPECT_NEAR(total.count(), totalAllocated(run.latest()).bytes.count(), 16 << 10);
}

TEST_P(TuningRecord, NoObjectIsFoundDeadBeforeItsTime) {
    const Recording run =
        runOf("kept = new object[20000]; for (int i = 0; i < 600000; i++) kept[i % 20000] = new byte[232];");
    double dead = 0;
    for (const LifetimeBin& bin : lifetimeBins(run.latest().lifetimes)) {
        EXPECT_TRUE(bin.to > 4_MiB || bin.dead == 0);
        dead += bin.dead;
    }
    EXPECT_GT(dead, 0.7);
}

TEST_P(TuningRecord, LargeObjectsDieToo) {
    EXPECT_LT(survivingShare(runOf("for (int i = 0; i < 400; i++) last = new byte[1500000];")), 0.06);
}

TEST_P(TuningRecord, TheAllocationClockIsExactAtPauses) {
    const Recording run =
        runOf("for (int i = 0; i < 5000; i++) last = new byte[1000]; GC.Collect(); last = new byte[4000];");
    const Bytes total = totalAllocated(run.latest()).bytes;
    const Bytes after = total - allocatedAt(run, run.pauses().totals().end);
    EXPECT_EQ(allocatedAt(run, run.elapsed()), total);
    EXPECT_GT(after, 4000_B);
    EXPECT_LE(after, 4032_B);
}

TEST_P(TuningRecord, OnlyACollectorThatAlwaysCompactsLeavesNoFragments) {
    const Recording run =
        runOf("kept = new object[8]; for (int i = 0; i < 8; i++) kept[i] = new byte[600000]; GC.Collect();");
    const Bytes wasted{run.pauses().totals().peaks[Figure::FragmentedBytes]};
    EXPECT_EQ(wasted > 3_MiB, GetParam() != "serial");
    EXPECT_LT(wasted, 5_MiB);
}

INSTANTIATE_TEST_SUITE_P(Collectors, TuningRecord, testing::Values("sgen", "serial", "g1"));

}  // namespace
}  // namespace gclab
