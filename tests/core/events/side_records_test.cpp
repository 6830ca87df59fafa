#include <algorithm>

#include <gtest/gtest.h>

#include "core/events/timeline.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

PauseEnded pauseWithReferences(ModelTime start, std::uint64_t discovered, std::size_t workers) {
    Pause pause{.start = start};
    pause.references.counts[Strength::Weak].discovered = discovered;
    auto breakdown = std::make_shared<ReferenceBreakdown>();
    breakdown->phases[1].passes.push_back({.workers = std::vector<ReferenceBreakdown::Share>(workers)});
    return {.pause = pause, .references = breakdown};
}

TEST(Breakdowns, AreKeptOnlyForPausesThatDiscoveredSomething) {
    Timeline run;
    const PauseEnded busy = pauseWithReferences(1ms, 3, 2);
    run.on(pauseWithReferences(0ms, 0, 2));
    run.on(busy);
    run.on(pauseWithReferences(2ms, 0, 2));
    EXPECT_EQ(run.breakdowns().of(0), nullptr);
    EXPECT_EQ(run.breakdowns().of(1), busy.references.get());
    EXPECT_EQ(run.breakdowns().latestPause(), 1);
}

TEST(Breakdowns, TheOldestGoOnceTheBudgetIsSpent) {
    constexpr std::size_t workers = 1024;
    const std::uint64_t fitting =
        BreakdownRecord::budget / Bytes{workers * sizeof(ReferenceBreakdown::Share)};
    Timeline run;
    for (std::uint64_t pause = 0; pause < 2 * fitting; ++pause)
        run.on(pauseWithReferences(1ms * pause, 1, workers));
    EXPECT_EQ(run.breakdowns().of(fitting - 1), nullptr);
    EXPECT_NE(run.breakdowns().of(fitting + fitting / 10), nullptr);
    EXPECT_EQ(run.pauses().totals().referencesDiscovered, 2 * fitting);
}

TEST(PauseTotals, KeepTheLongestReferenceWorkAndTheKindsThatAreNotFull) {
    PauseTotals totals =
        PauseTotals::of({.duration = 9ms, .reach = Reach::Full, .kind = 6, .references = {{1ms}}}, 0);
    totals.add(PauseTotals::of({.duration = 3ms, .kind = 3, .references = {{0ms, 2ms}}}, 1));
    EXPECT_EQ(totals.longestReferences, (ReferenceTimes{0ms, 2ms}));
    EXPECT_EQ(totals.kinds, 1 << 3);
}

TEST(ConcurrentWork, PiecesThatFollowOnAreOneSpan) {
    Timeline run;
    for (const ConcurrentWorkDone& piece :
         {ConcurrentWorkDone{0ms, 1ms}, {1ms, 2ms}, {3ms, 4ms}, {4ms, 6ms, 1}})
        run.on(piece);
    EXPECT_TRUE(std::ranges::equal(
        run.concurrentWork(),
        std::vector<ConcurrentSpan>{{0ms, 2ms, 2ms}, {3ms, 4ms, 1ms}, {4ms, 6ms, 2ms, 1}}));
}

TEST(ConcurrentWork, StaysWithinItsBudgetAndKeepsItsTotalAndItsLongGaps) {
    constexpr std::int64_t pieces = 200'000;
    Timeline run;
    for (std::int64_t piece = 0; piece < pieces; ++piece) {
        const ModelTime start = 4us * piece + (piece < pieces / 2 ? 0s : 1s);
        run.on(ConcurrentWorkDone{start, start + 1us});
    }
    EXPECT_LE(run.concurrentWork().size(), ConcurrentRecord::budget);
    ModelTime busy{};
    for (const ConcurrentSpan& span : run.concurrentWork()) {
        busy += span.busy;
        EXPECT_LT(span.end - span.start, 2ms);
    }
    EXPECT_EQ(busy, 1us * pieces);
}

}  // namespace
}  // namespace gclab
