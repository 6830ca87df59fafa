#include <cmath>
#include <set>
#include <utility>

#include <gmock/gmock.h>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/marking_threshold.h"
#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Settings g1Settings(const Assignments& assignments) {
    Settings settings{parameters()};
    for (const std::string& each : assignments)
        settings.assign(Assignment::parse(each));
    return settings;
}

Bytes edenBefore(const Pause& pause) {
    return usageOf(pause.before, Space::Eden).used;
}

TEST(G1Forecast, DistrustsItsFirstSamples) {
    Forecast forecast;
    for (const double expected : {20.0, 17.5, 15.0, 12.5, 10.0, 10.0}) {
        forecast.add(10);
        EXPECT_DOUBLE_EQ(forecast.next(), expected);
    }
    forecast.add(20);  // The mean moves by 0.3 of the error, and the variance is 0.7 × 0.3 × 10².
    EXPECT_NEAR(forecast.next(), 13 + std::sqrt(21) / 2, 1e-9);
}

TEST(G1Forecast, TakesUnseenRegionsToBeLikeTheOldest) {
    SurvivalRates rates;
    EXPECT_DOUBLE_EQ(rates.upTo(4), 5 * 0.4);
    rates.learn(std::vector{0.9, 0.1});
    EXPECT_NEAR(rates.at(0), 0.55 * 1.75, 1e-9);
    EXPECT_NEAR(rates.at(1), 0.2, 1e-9);
    EXPECT_NEAR(rates.at(7), 0.2, 1e-9);
}

TEST(G1Forecast, ChargesForTheEntriesOfTheYoungSets) {
    const auto baseAfter = [](YoungEntries entries) {
        PausePredictor predictor{2};
        const Milliseconds time{10};
        predictor.learn({.total = time, .onCards = time, .cards = 1000, .entries = entries}, false);
        return predictor.base().count();
    };
    const double perEntry = 0.01 * 1.75;
    EXPECT_NEAR(baseAfter({.all = 3000}) - baseAfter({}), 3000 * 2 * perEntry, 1e-6);
    EXPECT_NEAR(baseAfter({.all = 3000, .late = 1000}) - baseAfter({.all = 3000}),
                (300 + 1000 * std::sqrt(0.21) / 2) * perEntry, 1e-6);
}

TEST(G1Threshold, AdaptsAfterThreeCycles) {
    for (const bool adaptive : {true, false}) {
        MarkingThreshold threshold{g1Settings({adaptive ? "adaptive-ihop=on" : "adaptive-ihop=off"}),
                                   100_MiB};
        for (int sample = 0; sample < 5; ++sample) {
            EXPECT_EQ(threshold.value() == 45_MiB, sample < 3 || !adaptive);
            threshold.learnGrowth(1_MiB, Milliseconds{2}, 20_MiB);
            threshold.learnCycle(Milliseconds{10});
        }
        EXPECT_EQ(threshold.value(), adaptive ? 85_MiB - 5_MiB - 20_MiB : 45_MiB);
    }
}

TEST(G1Threshold, SavesCyclesThatAreNotNeededYet) {
    const auto cycles = [](const std::string& adaptive) {
        return G1Run{
            churn, {"heap=8m", "region-size=32k", "young=256k", "mixed-count=1", "ihop=10", adaptive}, false}
            .count(Kind::Remark);
    };
    EXPECT_LT(cycles("adaptive-ihop=on") * 3, cycles("adaptive-ihop=off") * 2);
}

TEST(G1Settings, ChooseTheRegionSizeAsHotSpotDoes) {
    for (const auto& [heap, size] :
         {std::pair{"8m", 1_MiB}, {"2g", 1_MiB}, {"2100m", 2_MiB}, {"5g", 4_MiB}, {"31g", 16_MiB}})
        EXPECT_EQ(geometryFor(g1Settings({std::string{"heap="} + heap})).regionSize, size) << heap;
}

TEST(G1Settings, AreRefusedIfTheyDoNotFitTogether) {
    const auto checking = [](const Assignments& assignments) {
        return [=] { checkSettings(g1Settings(assignments)); };
    };
    EXPECT_THAT(checking({"heap=3m"}), ThrowsMessage<SettingError>(HasSubstr("3 regions of 1 MiB")));
    EXPECT_NO_THROW(checking({"heap=4m"})());
    EXPECT_THAT(checking({"heap=129m", "region-size=4k"}),
                ThrowsMessage<SettingError>(HasSubstr("33,024 regions")));
    EXPECT_NO_THROW(checking({"heap=128m", "region-size=4k"})());
    EXPECT_THAT(checking({"heap=32m", "young=64m"}), ThrowsMessage<SettingError>(HasSubstr("young=64 MiB")));
    EXPECT_THAT(checking({"young-min=70"}), ThrowsMessage<SettingError>(HasSubstr("young-max=60")));
}

TEST(G1Settings, EachHasAFlagAndAnEffect) {
    const G1Run usual{churn, {}, false};
    // These have tests of their own.
    std::set<std::string> tried{"heap",       "ref-scheme",    "parallel-refs",  "soft-ms-per-mb",
                                "dead-ratio", "adaptive-ihop", "marking-workers"};
    for (const std::string setting :
         {"pause-target=1ms", "young=512k", "ihop=20", "region-size=64k", "workers=4", "young-min=40",
          "young-max=20", "reserve=30", "survivor-ratio=2", "max-tenuring=0", "target-survivor=100",
          "mixed-live=30", "heap-waste=0", "mixed-count=1", "mixed-max=1", "preventive=off",
          "eager-reclaim=off", "barrier=off"}) {
        EXPECT_FALSE(G1Run(churn, {setting}, false).pauses == usual.pauses) << setting;
        tried.insert(Assignment::parse(setting).key);
    }
    for (const ParameterInfo& parameter : parameters()) {
        EXPECT_TRUE(tried.contains(parameter.key)) << parameter.key;
        EXPECT_TRUE(parameter.key == "ref-scheme" || parameter.key == "barrier" ||
                    parameter.flag.starts_with("-X"))
            << parameter.key;
    }
}

// The numbers of regions are those of HotSpot 17.
TEST(G1Eden, StartsFromTheGuessForItsWorkersAndGrowsToItsCap) {
    for (const auto& [workers, regions] : {std::pair{"1", 3}, {"2", 6}, {"4", 13}}) {
        const G1Run run{"Waste(300000);", {"heap=64m", std::string{"workers="} + workers}};
        EXPECT_EQ(edenBefore(run.pauses.front()).roundedUpTo(1_MiB), 1_MiB * regions);
        EXPECT_EQ(edenBefore(run.pauses.back()), 37_MiB);
    }
}

TEST(G1Eden, SharesItsFirstRegionWithTheJvm) {
    const G1Run run{"Waste(100000);", {"heap=384m"}, false};
    EXPECT_NEAR(edenBefore(run.pauses.at(0)).count(), (19_MiB * 49 / 50).count() - 92'000, 20'000);
    EXPECT_TRUE(G1Run("last = new byte[500000];", {"heap=1g"}).pauses.empty());
}

TEST(G1Eden, KeepsToAFixedYoungSize) {
    const G1Run run{"Waste(20000);", {"young=1m"}};
    ASSERT_GT(run.pauses.size(), 15);
    EXPECT_EQ(edenBefore(run.pauses.back()), 1_MiB - 32_KiB);
}

TEST(G1Eden, ShrinksToMeetThePauseTarget) {
    const std::string body =
        "var kept = new Node[400]; for (int i = 0; i < 4000; i++) { kept[i % 400] = List(500); Waste(60); "
        "for (int k = 0; k < 60; k++) Think(); }";
    const auto usualPause = [&](const std::string& target) {
        const G1Run run{
            body,
            {"heap=64m", "region-size=64k", "young-min=1", "max-tenuring=0", "pause-target=" + target},
            false};
        std::vector<ModelTime> durations;
        for (const Pause& pause : run.pauses)
            if (kindOf(pause) == Kind::Normal)
                durations.push_back(pause.duration);
        std::ranges::sort(durations);
        return durations.at(durations.size() / 2);
    };
    const ModelTime unbounded = usualPause("200ms");
    const ModelTime target = unbounded * 8 / 10;
    EXPECT_LE(usualPause(formatTime(target)), target);
}

TEST(G1Eden, LeavesToSmallObjectsWhatLargeOnesCannotUse) {
    const G1Run run{"for (int i = 0; i < 1000; i++) { last = new byte[13000]; Waste(4); }", {"young=1m"}};
    EXPECT_GT(edenBefore(run.pauses.back()), 1_MiB * 9 / 10);
}

}  // namespace
}  // namespace gclab::g1
