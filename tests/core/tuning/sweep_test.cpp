#include <atomic>
#include <latch>
#include <thread>

#include <gmock/gmock.h>

#include "core/language/diagnostic.h"
#include "core/tuning/least_heap.h"
#include "core/tuning/memory_gate.h"
#include "core/tuning/parameters.h"
#include "tests/core/simulation/simulating.h"
#include "tests/core/tuning/small_service.h"

namespace gclab {
namespace {

using testing::ElementsAre;

TEST(Axes, RangesTakeRoundStepsThatTheParameterAllows) {
    const RunRequest g1 = smallService({{"collector", "g1"}});
    EXPECT_THAT(axesOf({"young=1m..12m"})[0].values, ElementsAre("1 MiB", "2 MiB", "4 MiB", "8 MiB"));
    EXPECT_THAT(axesOf({"cementing=off..on"})[0].values, ElementsAre("off", "on"));
    EXPECT_THAT(axesOf({"workers=1..4"}, g1)[0].values, ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(axesOf({"ihop=15..42"}, g1)[0].values, ElementsAre("15", "20", "25", "30", "35", "40", "42"));
    EXPECT_THAT(axesOf({"pause-target=1ms..50ms"}, g1)[0].values, testing::Contains("10 ms"));
    EXPECT_THAT(axesOf({"young=none, 2m"}, g1)[0].values, ElementsAre("none", "2 MiB"));
}

TEST(Axes, EveryParametersWholeRangeHasFewSteps) {
    for (const char* name : {"sgen", "serial", "g1"}) {
        const Settings settings = settingsFor(smallService({{"collector", name}}));
        for (const ParameterInfo& parameter : settings.parameters()) {
            const auto steps = stepsBetween(parameter, parameter.low, parameter.high);
            EXPECT_LE(steps.size(), 15) << parameter.key;
            EXPECT_EQ(steps.front(), parameter.low);
            EXPECT_EQ(steps.back(), parameter.high);
            for (const std::int64_t step : steps)
                EXPECT_EQ(parameter.parse(parameter.format(step)), step);
        }
    }
}

TEST(Axes, MistakesAreRefused) {
    std::string hundredAndOne = "1";
    for (int value = 0; value < 100; ++value)
        hundredAndOne += ",1";
    const std::vector<std::vector<std::string>> mistakes{{"young"},
                                                         {"young="},
                                                         {"young=3m"},
                                                         {"young=8m..1m"},
                                                         {"young=5m..7m"},
                                                         {"young=1m,,2m"},
                                                         {"young=1m.."},
                                                         {"young=512m,1g"},
                                                         {"churn=1,000"},
                                                         {"workers=1"},
                                                         {"collector=zgc"},
                                                         {"young=1m", "young=2m"},
                                                         {"young=1m", "heap=32m", "live=1"},
                                                         {"churn=" + hundredAndOne, "live=" + hundredAndOne}};
    for (const auto& texts : mistakes)
        EXPECT_THROW(axesOf(texts), SettingError) << texts.front();
}

TEST(Sweep, NeitherThreadsNorMemoryChangeAResult) {
    const auto axes = axesOf({"collector=sgen,serial,g1", "young=1m,2m"});
    Runner one{smallService(), {.threads = 1}};
    Runner many{smallService(), {.threads = 5}};
    Runner starved{smallService(), {.threads = 5, .memoryBudget = 1_B}};
    const std::vector<Point> points = sweep(one, axes);
    EXPECT_EQ(sweep(many, axes), points);
    EXPECT_EQ(sweep(starved, axes), points);
    EXPECT_EQ(describe(points[1].settings), "collector=sgen, young=2 MiB");
    for (const Point& point : points)
        EXPECT_EQ(pointOf(point.settings, recordingOf(requestFor(smallService(), point.settings))), point);
}

TEST(Sweep, AFailureIsAResult) {
    std::vector<std::size_t> delivered;
    Runner runner{smallService({{"collector", "serial"}}), {.deliver = [&](const Delivery& delivery) {
                      delivered.push_back(delivery.index);
                      EXPECT_EQ(delivery.done, delivered.size());
                      EXPECT_EQ(delivery.asked, 4);
                      EXPECT_EQ(delivery.timeline != nullptr, delivery.point.outcome.has_value());
                  }}};
    std::vector<std::string_view> outcomes;
    for (const Point& point :
         runner.run(std::vector<Variation>{{{"young", "1g"}}, {{"heap", "2m"}}, {{"time-limit", "1ms"}}, {}}))
        outcomes.push_back(point.outcomeName());
    EXPECT_THAT(outcomes, ElementsAre("invalid", "out-of-memory", "time-limit", "finished"));
    EXPECT_THAT(delivered, testing::UnorderedElementsAre(0, 1, 2, 3));
}

TEST(Sweep, OneCollectorsSettingsDoNotSpoilTheOthers) {
    Runner runner{smallService({{"cementing", "off"}}), {}};
    for (const Point& point : sweep(runner, axesOf({"collector=all"}, runner.base())))
        EXPECT_TRUE(point.finished());
    const auto points = sweep(runner, axesOf({"collector=serial,g1", "workers=4"}));
    EXPECT_EQ(points[0].outcomeName(), "invalid");
    EXPECT_TRUE(points[1].finished());
}

TEST(Sweep, StopsRunsThatWouldNeverEnd) {
    std::stop_source stop;
    Runner runner{
        requestFor(programWith("for (;;) {}")),
        {.threads = 2, .stop = stop.get_token(), .deliver = [&](const Delivery&) { stop.request_stop(); }}};
    const auto points = runner.run(std::vector<Variation>{{}, {{"time-limit", "2ms"}}, {}});
    EXPECT_EQ(points[0].outcome, Outcome::Cancelled);
    EXPECT_EQ(points[1].outcome, Outcome::TimeLimit);
    EXPECT_EQ(points[2].outcome, Outcome::Cancelled);
}

TEST(Sweep, APointThatRanOutOfPatienceCanBeRunAgain) {
    Runner runner{requestFor(programWith("for (;;) {}")), {}};
    const Point point = runner.run(std::vector<Variation>(1), std::chrono::milliseconds{1}).front();
    EXPECT_EQ(pointOf(point.settings, recordingOf(requestFor(runner.base(), point.settings))), point);
}

TEST(Sweep, AWrongProgramIsAnError) {
    Runner runner{requestFor(programWith("nonsense")), {.threads = 3}};
    EXPECT_THROW(runner.run(std::vector<Variation>(4)), language::CompileError);
}

TEST(MemoryGate, OnlyTheOldestMayExceedTheBudget) {
    MemoryGate gate{10_MiB};
    std::optional<MemoryGate::Claim> oldest{gate};
    MemoryGate::Claim younger{gate};
    younger.growTo(4_MiB);
    oldest->growTo(20_MiB);
    std::atomic<bool> released = false;
    std::latch begun{1};
    const std::jthread waiter{[&] {
        begun.count_down();
        younger.growTo(5_MiB);
        EXPECT_TRUE(released);
    }};
    begun.wait();
    // Time for a broken gate to let it through. A sound one passes however long this takes.
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    released = true;
    oldest.reset();
}

TEST(LeastHeap, IsTheFirstRungThatFinishes) {
    for (const char* name : {"sgen", "serial", "g1"}) {
        Runner runner{smallService({{"collector", name}, {"live", "12"}, {"heap", "16m"}}), {}};
        const LeastHeap least = findLeastHeap(runner);
        ASSERT_TRUE(least.size) << name;
        const ParameterInfo heap = parameterOf(runner.base(), heapKey);
        for (const Bytes rung : heapLadder(heap)) {
            if (rung > *least.size)
                break;
            const std::vector<Variation> variations{with({}, heap, static_cast<std::int64_t>(rung.count()))};
            EXPECT_EQ(runner.run(variations).front().finished(), rung == *least.size) << name;
        }
        EXPECT_EQ(least.curve.front().figures.heap, *least.size);
        EXPECT_EQ(least.curve.back().figures.heap, *least.size * 6);
        EXPECT_LT(least.curve.back().figures.elapsed, least.curve.front().figures.elapsed);
    }
}

TEST(LeastHeap, AProgramThatThrowsHasNone) {
    Runner runner{requestFor(programWith("throw new Exception();")), {}};
    const LeastHeap least = findLeastHeap(runner);
    EXPECT_FALSE(least.size);
    EXPECT_EQ(least.probes.size(), 1);
}

}  // namespace
}  // namespace gclab
