#include "core/events/pause_record.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include <gtest/gtest.h>

#include "tests/core/events/random_pauses.h"

namespace gclab {
namespace {

PauseRecord recordOf(const std::vector<Pause>& pauses, std::size_t budget = PauseRecord::defaultBudget) {
    PauseRecord record{budget};
    for (const Pause& pause : pauses)
        record.add(pause);
    return record;
}

TEST(PauseRecord, GivesBackEveryPauseUnchanged) {
    auto pauses = randomPauses(1000);
    pauses[70].figures[Figure::FreedBytes] = std::numeric_limits<std::uint64_t>::max();
    pauses[71].phases.back() = ModelTime{1};
    const PauseRecord record = recordOf(pauses);
    for (std::size_t index = 0; index < pauses.size(); ++index)
        ASSERT_EQ(record.at(index), pauses[index]) << index;
    EXPECT_THROW(record.at(1000), std::out_of_range);
}

TEST(PauseRecord, TotalsStayExactAfterFolding) {
    const auto pauses = randomPauses(5000);
    const PauseRecord record = recordOf(pauses, 100);
    ModelTime total{};
    std::uint64_t pinned = 0;
    for (const Pause& pause : pauses) {
        total += pause.duration;
        pinned += pause.figures[Figure::Pinned];
    }
    const auto longest = std::ranges::max_element(pauses, {}, &Pause::duration);
    const PauseTotals& totals = record.totals();
    EXPECT_EQ(totals.count, 5000);
    EXPECT_EQ(totals.byReach[Reach::Full], std::ranges::count(pauses, Reach::Full, &Pause::reach));
    EXPECT_EQ(totals.total, total);
    EXPECT_EQ(totals.figures[Figure::Pinned], pinned);
    EXPECT_EQ(totals.longest, longest->duration);
    EXPECT_EQ(totals.longestIndex, longest - pauses.begin());
    EXPECT_EQ(totals.longestPhases, longest->phases);
}

TEST(PauseRecord, KeepsItsBudgetAndFoldsTheRestIntoBoundedBuckets) {
    const auto pauses = randomPauses(PauseRecord::blockSize * PauseRecord::bucketBudget + 1000);
    const PauseRecord record = recordOf(pauses, 100);
    EXPECT_GE(record.count() - record.firstKept(), 100);
    EXPECT_LT(record.count() - record.firstKept(), 100 + PauseRecord::blockSize);
    EXPECT_LE(record.folded().size(), PauseRecord::bucketBudget);
    EXPECT_EQ(record.at(record.firstKept()), pauses[record.firstKept()]);
    EXPECT_THROW(record.at(record.firstKept() - 1), std::out_of_range);

    PauseTotals walked;
    record.walk({}, [&](const PauseTotals& group, bool /*divisible*/) {
        walked.add(group);
        return PauseRecord::Step::Next;
    });
    EXPECT_EQ(walked, record.totals());
}

TEST(PauseRecord, WalksSinglePausesFromATimeUntilStopped) {
    const auto pauses = randomPauses(300);
    std::vector<std::uint64_t> seen;
    recordOf(pauses).walk(pauses[126].end(), [&](const PauseTotals& group, bool divisible) {
        if (divisible)
            return PauseRecord::Step::Divide;
        seen.push_back(group.longestIndex);
        return seen.size() == 3 ? PauseRecord::Step::Stop : PauseRecord::Step::Next;
    });
    EXPECT_EQ(seen, (std::vector<std::uint64_t>{126, 127, 128}));
}

TEST(PauseRecord, AWalkOverAllOfALongRunReadsFewGroups) {
    int groups = 0;
    recordOf(randomPauses(2 * 16'384 + 256 + 1))
        .walk({}, [&](const PauseTotals& /*group*/, bool /*divisible*/) {
            ++groups;
            return PauseRecord::Step::Next;
        });
    EXPECT_EQ(groups, 4);
}

TEST(PauseRecord, CountsTheDurationsOfAnyPartWhileItFolds) {
    const auto pauses = randomPauses(70'000);
    const PauseRecord record = recordOf(pauses, 60'000);
    for (const auto& [first, last] :
         {std::pair<std::ptrdiff_t, std::ptrdiff_t>{10'001, 69'999}, {16'384, 32'768}, {69'990, 70'000}}) {
        const PauseRecord part = recordOf({pauses.begin() + first, pauses.begin() + last});
        EXPECT_EQ(record.durationCounts(first, last),
                  DurationCounts(part.durationCounts().begin(), part.durationCounts().end()));
    }
    for (std::uint64_t index = record.firstKept(); index < record.count(); index += 61)
        ASSERT_EQ(record.at(index), pauses[index]);
}

TEST(PauseRecord, ACopyStandsStillWhileTheOriginalGrowsAndFolds) {
    const auto pauses = randomPauses(3000);
    PauseRecord record = recordOf({pauses.begin(), pauses.begin() + 1100}, 1200);
    const PauseRecord copy = record;
    for (std::size_t index = 1100; index < pauses.size(); ++index)
        record.add(pauses[index]);
    ASSERT_EQ(copy.count(), 1100);
    for (std::size_t index = 0; index < copy.count(); ++index)
        ASSERT_EQ(copy.at(index), pauses[index]);
    EXPECT_EQ(copy.phasesUsed(), 0b111);
}

TEST(PauseRecord, FindsAPauseByTime) {
    const auto pauses = randomPauses(300);
    const PauseRecord record = recordOf(pauses);
    for (std::size_t index = 0; index < pauses.size(); ++index) {
        EXPECT_EQ(record.firstFrom(pauses[index].start), index);
        EXPECT_EQ(record.firstFrom(pauses[index].end()), index + 1);
    }
}

}  // namespace
}  // namespace gclab
