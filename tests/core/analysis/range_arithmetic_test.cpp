#include <algorithm>
#include <random>

#include <gmock/gmock.h>

#include "core/analysis/allocation_clock.h"
#include "core/analysis/fragmentation.h"
#include "core/analysis/lifetime_bins.h"
#include "core/analysis/pause_distribution.h"
#include "core/analysis/range_figures.h"
#include "core/analysis/utilisation.h"
#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"

// Each figure is checked against the slow and obvious way to get it.

namespace gclab {
namespace {

class RangeArithmetic : public testing::Test {
protected:
    static std::vector<Pause> allocatingPauses() {
        std::vector<Pause> all = randomPauses(1000);
        std::uint64_t allocated = 0;
        for (Pause& pause : all)
            pause.figures[Figure::AllocatedBytes] = allocated += 1000 + pause.figures[Figure::FreedBytes];
        return all;
    }

    std::vector<TimeRange> someRanges() const {
        std::mt19937_64 random{1};
        std::vector<TimeRange> ranges{{.to = run.elapsed()},
                                      {pauses[64].start, pauses[128].start},
                                      {pauses[5].start + ModelTime{1}, pauses[5].end() - ModelTime{1}}};
        while (ranges.size() < 60) {
            const ModelTime from{random() % run.elapsed().count()};
            const ModelTime length{1 + (random() % (run.elapsed() - from).count() >> random() % 8)};
            ranges.push_back({from, from + length});
        }
        return ranges;
    }

    std::vector<Pause> startingIn(TimeRange range) const {
        std::vector<Pause> found = pauses;
        std::erase_if(
            found, [&](const Pause& pause) { return pause.start < range.from || pause.start >= range.to; });
        return found;
    }

    static ModelTime pausedIn(std::span<const Pause> all, TimeRange range) {
        ModelTime total{};
        for (const Pause& pause : all)
            total +=
                std::max(std::min(pause.end(), range.to) - std::max(pause.start, range.from), ModelTime{});
        return total;
    }

    std::vector<Pause> pauses = allocatingPauses();
    Timeline run = runWith(pauses);
};

TEST_F(RangeArithmetic, TotalsAndRates) {
    for (const TimeRange range : someRanges()) {
        const RangeFigures figures = figuresOf(run, range);
        double promoted = 0;
        std::optional<Bytes> live;
        for (const Pause& pause : startingIn(range)) {
            promoted += static_cast<double>(pause.figures[Figure::PromotedBytes]);
            live = pause.reach == Reach::Full ? totalUsed(pause.after) : live;
        }
        EXPECT_EQ(figures.pauses.count, startingIn(range).size());
        EXPECT_EQ(figures.paused, pausedIn(pauses, range));
        EXPECT_NEAR(figures.throughput(), 1 - toMilliseconds(figures.paused) / toMilliseconds(range.length()),
                    1e-9);
        EXPECT_NEAR(figures.promotionRate() * toMilliseconds(range.length()) / 1000, promoted, 1e-6);
        EXPECT_EQ(figures.liveSizeIsUpperBound, !live && figures.pauses.count > 0);
        EXPECT_EQ(figures.liveSizeIsUpperBound ? std::nullopt : figures.liveSize, live);
    }
}

TEST_F(RangeArithmetic, ARangeBeyondTheRunIsEmpty) {
    const TimeRange beyond{run.elapsed() * 2, run.elapsed() * 3};
    EXPECT_EQ(figuresOf(run, beyond).throughput(), 1);
    EXPECT_EQ(figuresOf(run, beyond).allocationRate(), 0);
    EXPECT_TRUE(utilisationCurve(run, beyond).empty());
    EXPECT_TRUE((PauseDistribution{run.pauses(), beyond}.histogram().empty()));
}

TEST_F(RangeArithmetic, PercentilesAreGoodToThreeDigits) {
    for (const TimeRange range : someRanges()) {
        std::vector<Pause> sorted = startingIn(range);
        std::ranges::sort(sorted, {}, &Pause::duration);
        const PauseDistribution distribution{run.pauses(), range};
        ASSERT_EQ(distribution.count(), sorted.size());
        if (sorted.empty())
            continue;
        for (const std::size_t percent : {1, 7, 50, 90, 99, 100}) {
            const double expected = toMilliseconds(sorted[(sorted.size() * percent + 99) / 100 - 1].duration);
            EXPECT_NEAR(toMilliseconds(*distribution.percentile(static_cast<double>(percent) / 100)),
                        expected, expected * 0.005);
        }
        for (const auto& step : distribution.percentileCurve())
            EXPECT_EQ(distribution.percentile(step.share), step.duration);
    }
}

TEST_F(RangeArithmetic, APartRoundsAsTheWholeDoes) {
    const std::vector<Pause> shorter{pauses.begin(), pauses.end() - 1};
    const auto part = PauseDistribution{run.pauses(), {.to = pauses.back().start}}.percentileCurve();
    const auto whole = PauseDistribution{runWith(shorter).pauses(), {.to = run.elapsed()}}.percentileCurve();
    EXPECT_TRUE(std::ranges::equal(part, whole, [](const auto& one, const auto& other) {
        return one.share == other.share && one.duration == other.duration;
    }));
}

TEST_F(RangeArithmetic, HistogramCountsEachPauseOnce) {
    const auto bins = PauseDistribution{run.pauses(), {.to = run.elapsed()}}.histogram(5);
    const auto countBelow = [&](ModelTime edge, double slack) {
        return std::ranges::count_if(pauses,
                                     [&](const Pause& pause) { return pause.duration < edge * slack; });
    };
    std::int64_t below = 0;
    for (std::size_t index = 0; index < bins.size(); ++index) {
        below += static_cast<std::int64_t>(bins[index].count);
        EXPECT_GE(below, countBelow(bins[index].to, 0.995));
        EXPECT_LE(below, countBelow(bins[index].to, 1.005));
        EXPECT_TRUE(index == 0 || bins[index].from == bins[index - 1].to);
    }
    EXPECT_EQ(below, std::ssize(pauses));
    EXPECT_GT(bins.front().count, 0);
}

// Times are so small here that every stretch can be tried.
TEST_F(RangeArithmetic, UtilisationOfEveryStretch) {
    std::mt19937 random{2};
    for (int round = 0; round < 20; ++round) {
        std::vector<Pause> tiny(80);
        ModelTime now{};
        for (Pause& pause : tiny) {
            pause = {.start = now + ModelTime{random() % 9}, .duration = ModelTime{1 + random() % 5}};
            now = pause.end();
        }
        const TimeRange range{ModelTime{random() % 40}, now - ModelTime{random() % 40}};
        std::vector<double> pausedBy;
        for (ModelTime time = range.from; time <= range.to; ++time)
            pausedBy.push_back(static_cast<double>(pausedIn(tiny, {range.from, time}).count()));
        std::vector<double> minimum(pausedBy.size(), 1);
        for (std::size_t length = 1; length < pausedBy.size(); ++length)
            for (std::size_t from = 0; from + length < pausedBy.size(); ++from)
                minimum[length] = std::min(minimum[length], 1 - (pausedBy[from + length] - pausedBy[from]) /
                                                                    static_cast<double>(length));

        const Timeline tinyRun = runWith(tiny);
        for (const int count : {8, 2000}) {
            const std::vector<Utilisation> curve = utilisationCurve(tinyRun, range, count);
            ASSERT_EQ(curve.back().window, range.length());
            for (const Utilisation& point : curve) {
                EXPECT_NEAR(point.minimum, minimum[point.window.count()], 1e-12);
                EXPECT_NEAR(point.bounded,
                            *std::min_element(minimum.begin() + point.window.count(), minimum.end()), 1e-12);
            }
        }
    }
}

TEST_F(RangeArithmetic, FoldedPausesStillCountInTheWhole) {
    const Timeline folded = runWith(pauses, 128);
    const TimeRange whole{.to = run.elapsed()};
    EXPECT_EQ(figuresOf(folded, whole).paused, figuresOf(run, whole).paused);
    EXPECT_EQ(figuresOf(folded, whole).p99, figuresOf(run, whole).p99);
    EXPECT_EQ(utilisationCurve(folded, whole).back().window,
              run.elapsed() - folded.pauses().folded().back().end);
}

TEST_F(RangeArithmetic, AllocationStandsStillInPausesAndRunsEvenlyBetween) {
    for (std::size_t index = 1; index < pauses.size(); ++index) {
        const Pause& pause = pauses[index];
        const Bytes before{pauses[index - 1].figures[Figure::AllocatedBytes]};
        const Bytes allocated{pause.figures[Figure::AllocatedBytes]};
        EXPECT_EQ(allocatedAt(run, pause.start + pause.duration / 2), allocated);
        EXPECT_EQ(timeOfAllocating(run, allocated), pause.start);
        const Bytes between = before + (allocated - before) / 3;
        EXPECT_EQ(allocatedAt(run, timeOfAllocating(run, between)), between);
        EXPECT_NEAR(toMilliseconds(timeOfAllocating(run, between) - pauses[index - 1].end()),
                    toMilliseconds(pause.start - pauses[index - 1].end()) / 3, 0.005);
    }
    EXPECT_EQ(timeOfAllocating(run, 1_GiB), run.elapsed());
    EXPECT_EQ(figuresOf(run, {pauses[3].start, pauses[9].start}).allocated.count(),
              pauses[9].figures[Figure::AllocatedBytes] - pauses[3].figures[Figure::AllocatedBytes]);
}

TEST(Fragmentation, IsTheWastedShareOfAllThatIsOccupied) {
    EXPECT_EQ((Fragmentation{.wasted = 1_MiB, .used = 3_MiB}.share()), 0.25);
}

TEST(LifetimeBins, YoungObjectsSayNothingOfLaterAges) {
    Lifetimes lifetimes;
    lifetimes.dead[10] = 400_B;
    lifetimes.surviving[11] = 400_B;
    lifetimes.dead[12] = 100_B;
    lifetimes.surviving[13] = 100_B;
    const auto bins = lifetimeBins(lifetimes);
    ASSERT_EQ(bins.size(), 4);
    EXPECT_EQ(bins[0].from, 512_B);
    EXPECT_DOUBLE_EQ(bins[0].dead, 0.4);
    EXPECT_DOUBLE_EQ(bins[1].survival, 0.6);
    EXPECT_DOUBLE_EQ(bins[3].survival, 0.3);
    EXPECT_TRUE(lifetimeBins({}).empty());
}

}  // namespace
}  // namespace gclab
