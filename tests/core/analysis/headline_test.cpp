#include "core/analysis/headline.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

/// By the definition: the least duration that at least 99 pauses in 100 do not exceed.
ModelTime p99ByCounting(std::span<const Pause> pauses) {
    ModelTime least = ModelTime::max();
    for (const Pause& candidate : pauses) {
        const auto within =
            std::ranges::count_if(pauses, [&](const Pause& p) { return p.duration <= candidate.duration; });
        if (within * 100 >= std::ssize(pauses) * 99)
            least = std::min(least, candidate.duration);
    }
    return least;
}

TEST(Headline, P99IsRightToThreeDigitsEvenAfterFolding) {
    for (const std::size_t count : {1, 99, 100, 101, 750}) {
        const auto pauses = randomPauses(count);
        EXPECT_EQ(formatTime(headlineOf(runWith(pauses, 10)).p99.value()), formatTime(p99ByCounting(pauses)))
            << count;
    }
    EXPECT_FALSE(headlineOf(Timeline{}).p99);
}

TEST(Headline, ThroughputIsTheProgramsShare) {
    const std::vector<Pause> pauses{{.start = 30ms, .duration = 10ms}};
    EXPECT_DOUBLE_EQ(headlineOf(runWith(pauses)).throughput(), 0.75);
    EXPECT_DOUBLE_EQ(headlineOf(Timeline{}).throughput(), 1);
}

TEST(Headline, AtAPointIsThatOfARunWhichStoppedThere) {
    const auto pauses = randomPauses(500);
    const Timeline whole = runWith(pauses);
    for (const std::size_t count : {1, 63, 64, 65, 333}) {
        const auto part = std::span{pauses}.first(count);
        const Timeline stopped = runWith(part);
        const Headline headline = headlineAt(whole, programTimeOf(stopped));
        EXPECT_EQ(headline.pauses, stopped.pauses().totals());
        EXPECT_EQ(formatTime(headline.p99.value_or(ModelTime{})), formatTime(p99ByCounting(part)));
    }
}

TEST(Comparison, LinesRunsUpByTheProgramAndNotByTheClock) {
    const std::vector<Pause> quick{{.start = 10ms, .duration = 1ms}, {.start = 21ms, .duration = 1ms}};
    const std::vector<Pause> slow{{.start = 10ms, .duration = 50ms}};

    const Comparison behind = compare(runWith(slow), runWith(quick));
    EXPECT_FALSE(behind.partial);
    EXPECT_EQ(behind.previous.pauses.total, 1ms);

    const Comparison ahead = compare(runWith(quick), runWith(slow));
    EXPECT_TRUE(ahead.partial);
    EXPECT_EQ(ahead.current.pauses.total, 1ms);
    EXPECT_EQ(ahead.previous.pauses.total, 50ms);
}

TEST(Comparison, TakesFinishedRunsWhole) {
    Timeline shorter = runWith(randomPauses(10));
    Timeline longer = runWith(randomPauses(90));
    shorter.on(RunEnded{});
    longer.on(RunEnded{});
    EXPECT_EQ(compare(shorter, longer).previous.pauses.count, 90);
    EXPECT_EQ(compare(longer, shorter).current.pauses.count, 90);
}

TEST(Comparison, NamesTheSettingsThatDiffer) {
    const RunDescription now{.settings = {{"a", "1"}, {"b", "off"}}};
    const RunDescription before{.settings = {{"a", "1"}, {"b", "on"}, {"gone", "2"}}};
    EXPECT_EQ(differingSettings(now, before), (std::vector<Assignment>{{"b", "on"}}));
}

TEST(Comparison, TellsLoadedCostsFromTheShippedOnes) {
    const RunDescription shipped{.settings = {{"a", "1"}}};
    const RunDescription loaded{.settings = {{"a", "1"}, {"cost-file", "slow.txt"}}};
    const RunDescription logged{.settings = {{"a", "1"}}, .log = LogOrigin{}};
    EXPECT_EQ(differingSettings(shipped, loaded), (std::vector<Assignment>{{"cost-file", "slow.txt"}}));
    EXPECT_EQ(differingSettings(loaded, shipped), (std::vector<Assignment>{{"cost-file", "none"}}));
    EXPECT_TRUE(differingSettings(loaded, logged).empty());
}

}  // namespace
}  // namespace gclab
