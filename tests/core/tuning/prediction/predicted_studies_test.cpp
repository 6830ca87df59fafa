#include <cstdint>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/tuning/goal_search.h"
#include "core/tuning/least_heap.h"
#include "core/tuning/parameters.h"
#include "core/tuning/sweep.h"
#include "tests/core/tuning/prediction/logged_service.h"

namespace gclab {
namespace {

class PredictedStudies : public testing::Test {
protected:
    const LogModel model{serialLog()};
    Runner runner{model.request(), {.model = model}};
};

TEST_F(PredictedStudies, ASweepHasTheRangesOfSinglePredictions) {
    const std::vector<Point> points = sweep(runner, axesOf({"young=1m,4m,64m"}, model.request()));
    EXPECT_EQ(points.at(1), pointOf(points[1].settings, predictionOf(model, {{"young", "4m"}})));
    EXPECT_GT(points[0].figures.pauses, 3 * points[1].figures.pauses);
    EXPECT_GT(points[0].judgedFigures().longest, points[0].figures.longest);
    EXPECT_EQ(points.at(2).outcomeName(), "invalid");
    EXPECT_THROW(axesOf({"roots=scope"}, model.request()), SettingError);
    EXPECT_THROW((Runner{model.request(), {}}), SettingError);
}

TEST_F(PredictedStudies, NeedALogWithTimes) {
    const LogModel untimed{
        asLog(serialLog(), [](RunDescription& run, Pause&) { run.log->holds[LogData::Clock] = false; })};
    const auto makeRunner = [&] { const Runner refused{untimed.request(), {.model = untimed}}; };
    EXPECT_THAT(makeRunner, testing::ThrowsMessage<SettingError>(testing::HasSubstr("uptime")));
}

TEST_F(PredictedStudies, AGoalIsHeldToTheCautiousEnd) {
    const Point logged = runner.run(std::vector<Variation>(1)).front();
    const Goal goal = Goal::parse(fmt::format("time in pauses under {:.3f} ms, least memory",
                                              1.05 * toMilliseconds(logged.figures.pauseTotal)));
    EXPECT_THAT(judge(goal, logged).misses, testing::ElementsAre(testing::HasSubstr("may be")));

    const std::vector<Point> points = searchForGoal(runner, goal, keysToSearch(model.request(), goal));
    const Point& best = points.at(bestOf(goal, points).value());
    EXPECT_TRUE(judge(goal, best).met);
    Variation settings = best.settings;
    settings.push_back({"collector", "serial"});
    EXPECT_TRUE(judge(goal, pointOf(settings, simulatedService(settings))).met) << describe(settings);
}

TEST_F(PredictedStudies, TheLeastHeapReallyHoldsTheProgram) {
    const Bytes least = findLeastHeap(runner).size.value();
    EXPECT_LT(least, 12_MiB);
    const Timeline real =
        simulatedService({{"collector", "serial"}, {"young", "2m"}, {"heap", formatBytes(least)}});
    EXPECT_EQ(real.ending()->outcome, Outcome::Finished);
}

TEST(PredictedSettings, AreOnlyThoseThatAJvmTakes) {
    const LogModel model{g1Log()};
    const ParameterInfo target = parameterOf(model.request(), "pause-target");
    for (const std::int64_t step : stepsBetween(target, 0, target.parse("4ms"), 24))
        EXPECT_THAT(target.format(step), testing::MatchesRegex("[1-4] ms"));
    EXPECT_THROW(predictionOf(model, {{"pause-target", "200us"}}), SettingError);
    EXPECT_THROW(predictionOf(model, {{"pause-target", "1.5ms"}}), SettingError);
}

TEST(PredictedWords, GiveThePeakOfTheLiveDataHoweverSoonAHeapFails) {
    const LogModel model{simulatedService({{"collector", "g1"}, {"heap", "24m"}, {"live", "8"}})};
    const auto peakToldAt = [&model](const char* heap) {
        const std::string message = predictionOf(model, {{"heap", heap}}).ending()->message;
        return std::stod(message.substr(message.find("about ") + 6));
    };
    EXPECT_NEAR(peakToldAt("4m"), 8, 2);
    EXPECT_EQ(peakToldAt("4m"), peakToldAt("5m"));
}

TEST(PredictedWords, DoNotRoundAThroughputUpToAll) {
    EXPECT_EQ(formatAmount(Measure::Throughput, 0.9994), "99.9%");
    EXPECT_EQ(formatAmount(Measure::Throughput, 0.9997), "99.97%");
    EXPECT_EQ(formatAmount(Measure::Throughput, 0.99998), "99.998%");
    EXPECT_EQ(formatAmount(Measure::Throughput, 1), "100.0%");
}

TEST(PredictedWords, GiveMonoNoJvmFlags) {
    const Timeline log = asLog(serialLog(), [](RunDescription& run, Pause&) { run.collector = "sgen"; });
    EXPECT_THAT([&] { LogModel{log}.replay(); },
                testing::ThrowsMessage<PredictionRefused>(testing::AllOf(
                    testing::HasSubstr("MONO_GC_PARAMS"), testing::Not(testing::HasSubstr("-X")))));
}

}  // namespace
}  // namespace gclab
