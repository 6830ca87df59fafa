#include "core/tuning/calibration/cost_fit.h"

#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "core/events/calibration.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

constexpr std::array timedUnits{Work::ObjectCopied, Work::ByteCopied, Work::CardScanned};

class Fitting : public testing::Test {
protected:
    Fitting() {
        truth[Work::ObjectCopied] *= 3;
        truth[Work::CardScanned] /= 2;
        // Mixtures in which each unit is sometimes most of the time, over several orders of magnitude.
        for (std::uint64_t mixture = 0; mixture < 54; ++mixture) {
            Timing& timing = timings.emplace_back();
            std::uint64_t digits = mixture;
            for (const Work work : timedUnits) {
                timing.work[work] = (1ms / truth[work] << (digits % 3 * 4)) * (1 + mixture);
                digits /= 3;
            }
            timing.real = costOf(timing.work, truth);
        }
    }

    void expectTruth(const CostTable& fitted, double tolerance) const {
        for (const Work work : timedUnits)
            EXPECT_NEAR(toMilliseconds(fitted[work]) / toMilliseconds(truth[work]), 1, tolerance)
                << infoOf(work).name;
    }

    const CostTable guess = shippedCosts()[CostTableId::Mono];
    CostTable truth = guess;
    std::vector<Timing> timings;
};

TEST_F(Fitting, FindsTheCostsAndLeavesTheOthers) {
    CostTable fitted = fitCosts(timings, guess);
    expectTruth(fitted, 0.01);
    for (const Work work : timedUnits)
        fitted[work] = guess[work];
    EXPECT_EQ(fitted, guess);
}

TEST_F(Fitting, IsNotSpoiltByAFewWildTimings) {
    timings[4].real *= 10;
    timings[20].real /= 10;
    timings[21].real = {};
    timings[22].work = {};
    expectTruth(fitCosts(timings, guess), 0.04);
}

TEST_F(Fitting, KeepsHeldAndBackgroundCosts) {
    for (Timing& timing : timings)
        timing.work[Work::SlotWalked] = 1000;
    const CostTable fitted = fitCosts(timings, guess, std::array{Work::ObjectCopied});
    EXPECT_EQ(fitted[Work::ObjectCopied], guess[Work::ObjectCopied]);
    EXPECT_EQ(fitted[Work::SlotWalked], guess[Work::SlotWalked]);
    EXPECT_NE(fitted[Work::CardScanned], guess[Work::CardScanned]);
}

TEST_F(Fitting, ScalesACostThatHardlyShowsWithTheRest) {
    for (Timing& timing : timings) {
        timing.work[Work::RootScanned] = 1;
        timing.real = costOf(timing.work, guess) * 2;
    }
    EXPECT_NEAR(toMilliseconds(fitCosts(timings, guess)[Work::RootScanned]) /
                    toMilliseconds(guess[Work::RootScanned]),
                2, 0.02);
    EXPECT_EQ(fitCosts({}, guess), guess);
}

}  // namespace
}  // namespace gclab
