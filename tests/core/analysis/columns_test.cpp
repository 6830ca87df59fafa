#include <algorithm>

#include <gtest/gtest.h>

#include "core/analysis/pause_columns.h"
#include "core/analysis/usage_columns.h"
#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

bool touches(const Pause& pause, TimeRange range) {
    return pause.end() >= range.from && pause.start <= range.to;
}

TEST(PauseColumns, HoldEveryPauseInTheRangeOnceAtAnyResolution) {
    const auto pauses = randomPauses(5000);
    const Timeline run = runWith(pauses);
    const TimeRange range{pauses[1000].start + 1ns, pauses[4321].start - 1ns};
    PauseTotals expected;
    for (std::size_t index = 0; index < pauses.size(); ++index) {
        if (touches(pauses[index], range))
            expected.add(PauseTotals::of(pauses[index], index));
    }
    for (const int columns : {1, 7, 200, 100'000}) {
        const auto groups = pauseColumns(run.pauses(), range, columns);
        EXPECT_LE(groups.size(), columns);
        PauseTotals merged;
        for (const PauseTotals& group : groups)
            merged.add(group);
        EXPECT_EQ(merged, expected) << columns;
    }
}

TEST(PauseColumns, GiveEachGroupItsOwnLongestPause) {
    const auto pauses = randomPauses(5000);
    const Timeline run = runWith(pauses, 1000);
    auto next = pauses.begin();
    for (const PauseTotals& group : pauseColumns(run.pauses(), wholeRun(run), 300)) {
        const auto end = next + static_cast<std::ptrdiff_t>(group.count);
        ASSERT_EQ(group.start, next->start);
        ASSERT_EQ(group.longest, std::ranges::max_element(next, end, {}, &Pause::duration)->duration);
        next = end;
    }
    EXPECT_EQ(next, pauses.end());
}

TEST(PauseNear, PrefersTheLongestWithinToleranceAndElseTheNearest) {
    const std::vector<Pause> pauses{
        {.start = 10ms, .duration = 1ms}, {.start = 12ms, .duration = 3ms}, {.start = 40ms, .duration = 1ms}};
    const Timeline run = runWith(pauses);
    EXPECT_EQ(pauseNear(run.pauses(), 10ms, 1us), 0);
    EXPECT_EQ(pauseNear(run.pauses(), 10ms, 3ms), 1);
    EXPECT_EQ(pauseNear(run.pauses(), 27ms, 1us), 1);
    EXPECT_EQ(pauseNear(run.pauses(), 28ms, 1us), 2);
    EXPECT_EQ(pauseNear(run.pauses(), 0ms, 1us), 0);
    EXPECT_EQ(pauseNear(run.pauses(), 99ms, 1us), 2);
    EXPECT_EQ(pauseNear(PauseRecord{}, 10ms, 1us), std::nullopt);
}

TEST(UsageColumns, LoseNoPeakOrTroughOfAnyPause) {
    const auto pauses = randomPauses(3000);
    const Timeline run = runWith(pauses);
    const TimeRange range = wholeRun(run);
    for (const int count : {10, 500, 20'000}) {
        const auto columns = usageColumns(run, range, count);
        const auto at = [&](ModelTime time) {
            return columns.at(static_cast<int>(range.fractionAt(time) * count));
        };
        for (const Pause& pause : pauses) {
            ASSERT_GE(sumOf(at(pause.start).value().most) + 0.01, totalUsed(pause.before).count());
            ASSERT_LE(sumOf(at(pause.end()).value().least) - 0.01, totalUsed(pause.after).count());
        }
    }
}

TEST(UsageColumns, RunStraightBetweenMeasurementsAndStopAtThePresent) {
    const std::vector<Pause> pauses{
        {.start = 100ms, .duration = 10ms, .before = {{{1000_B}}}, .after = {{{50_B}}}}};
    Timeline run = runWith(pauses);
    run.on(HeapSampled{});
    const auto zoomed = usageColumns(run, {20ms, 40ms}, 2);
    EXPECT_DOUBLE_EQ(zoomed[0]->least[0], 200);
    EXPECT_DOUBLE_EQ(zoomed[1]->most[0], 400);
    const auto late = usageColumns(run, {105ms, 125ms}, 2);
    EXPECT_DOUBLE_EQ(late[0]->most[0], 1000);
    EXPECT_DOUBLE_EQ(late[0]->least[0], 50);
    EXPECT_FALSE(late[1]);
}

TEST(TimeRange, ZoomsAboutItsAnchorAndStaysInBounds) {
    const TimeRange whole{0ms, 100ms};
    EXPECT_EQ(whole.scaled(0.5, 20ms), (TimeRange{10ms, 60ms}));
    EXPECT_EQ(whole.scaled(0, 20ms).length(), 1us);
    EXPECT_EQ((TimeRange{80ms, 130ms}.keptWithin(whole)), (TimeRange{50ms, 100ms}));
    EXPECT_EQ(whole.scaled(3, 20ms).keptWithin(whole), whole);
}

TEST(TimeRange, StepsAreRound) {
    EXPECT_DOUBLE_EQ(roundUpToStep(0.013), 0.02);
    EXPECT_DOUBLE_EQ(roundUpToStep(100), 100);
    EXPECT_DOUBLE_EQ(roundUpToStep(501), 1000);
}

TEST(UsageColumns, DrawNoSlopeForOneAllocation) {
    Timeline run;
    for (const HeapSampled& sample : {HeapSampled{}, {10us}, {20us, {{{1_MiB}}}}, {30us, {{{1_MiB}}}}})
        run.on(sample);
    for (const auto& column : usageColumns(run, {11us, 19us}, 4)) {
        EXPECT_EQ(column.value().least[0], 0);
        EXPECT_EQ(column.value().most[0], 1 << 20);
    }
}

TEST(LastAgeingPause, PassesOverThoseThatAgedNothing) {
    std::vector<Pause> pauses(3);
    pauses[1].figures[Figure::TenuringThreshold] = 7;
    const Timeline run = runWith(pauses);
    EXPECT_EQ(lastAgeingPause(run.pauses(), 0), std::nullopt);
    EXPECT_EQ(lastAgeingPause(run.pauses(), 2), 1);
}

}  // namespace
}  // namespace gclab
