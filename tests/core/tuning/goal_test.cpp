#include <random>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "core/tuning/advice.h"
#include "core/tuning/goal_search.h"
#include "tests/core/simulation/simulating.h"
#include "tests/core/tuning/small_service.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Point finishedWith(Bytes heap, ModelTime p99, std::uint64_t pauses = 100) {
    return {.outcome = Outcome::Finished,
            .figures = {.throughput = 0.9, .pauses = pauses, .p99 = p99, .longest = p99 * 10, .heap = heap}};
}

TEST(GoalWords, AreReadAsPeopleTypeThem) {
    const std::string usual = "p99 under 5 ms, throughput over 90%, least memory";
    for (const char* words :
         {"p99 under 5 ms, throughput over 90%, least memory", "p99<5ms,throughput>0.9,min heap",
          " P99 pause <= 5,000 us and throughput at least 90 % with the smallest heap. ",
          "p99 ≤ 5ms; throughput ≥ 90; minimise memory"})
        EXPECT_EQ(Goal::parse(words).text(), usual);
    EXPECT_EQ(Goal::parse("max pause<1.5ms, max throughput").text(),
              "longest pause under 1.5 ms, most throughput");
    const Goal exact = Goal::parse("gc time<1234567ns, heap<1234567b, throughput>99.95%, time<2s, least p99");
    EXPECT_EQ(Goal::parse(exact.text()), exact);
}

TEST(GoalWords, MistakesAreRefused) {
    for (const char* words : {"", ",", "fast", "p99<5", "p99 over 5ms", "p99<0ms", "p99<5mb", "p50<5ms",
                              "p99 under", "throughput<90%", "throughput>101%", "memory<64", "most memory",
                              "least throughput", "least memory, least p99"})
        EXPECT_THROW(Goal::parse(words), SettingError) << words;
    EXPECT_THROW(Goal::parse(std::string(100'000, 'p')), SettingError);
}

TEST(Verdict, UnderAHundredPausesTheLongestCounts) {
    const Goal goal = Goal::parse("p99<5ms");
    EXPECT_TRUE(judge(goal, finishedWith(1_MiB, 1ms, 100)).met);
    EXPECT_TRUE(judge(goal, finishedWith(1_MiB, 1ms, 100)).caveats.empty());
    EXPECT_THAT(judge(goal, finishedWith(1_MiB, 1ms, 99)).misses,
                ElementsAre("p99 is 10 ms, not under 5 ms"));
    EXPECT_THAT(judge(goal, finishedWith(1_MiB, 1us, 99)).caveats, ElementsAre(HasSubstr("99 pauses")));
    EXPECT_THAT(judge(goal, finishedWith(1_MiB, 0ms, 0)).caveats, ElementsAre(HasSubstr("never collected")));
    EXPECT_THAT(judge(Goal::parse("longest pause<5ms"), finishedWith(1_MiB, 1us, 1)).caveats,
                ElementsAre(HasSubstr("only 1 pause,")));
}

TEST(Verdict, PointsOutAnOldSpaceThatIsStillGrowing) {
    Runner runner{smallService({{"collector", "serial"}, {"young", "256k"}}), {}};
    const auto points = sweep(runner, axesOf({"heap=256m,5m"}, runner.base()));
    EXPECT_THAT(judge({}, points[0]).caveats, ElementsAre(HasSubstr("still growing")));
    EXPECT_TRUE(points[1].finished());
    EXPECT_TRUE(judge({}, points[1]).caveats.empty());
}

TEST(Verdict, PointsOutALeakOfLargeObjects) {
    const std::string leak =
        "class P { static object all, junk; static void Main() { for (int i = 0; i < 1500000; i++) {"
        "junk = new byte[200]; if (i % 100000 == 0) all = new[] { all, new byte[1000000] }; } } }";
    Runner runner{{.workload = Workload::from({{"leak.cs", leak}}), .settings = {{"collector", "g1"}}}, {}};
    EXPECT_THAT(judge({}, sweep(runner, axesOf({"young=2m"}, runner.base())).front()).caveats,
                ElementsAre(HasSubstr("still growing")));
}

TEST(Verdict, PointsOutThrashing) {
    Point point = finishedWith(1_MiB, 1us);
    point.figures.throughput = 0.17;
    EXPECT_THAT(judge(Goal::parse("p99<5ms"), point).caveats, ElementsAre(HasSubstr("Pauses take 83%")));
}

TEST(Verdict, OfEqualsTheFrontKeepsTheWinner) {
    const Goal goal = Goal::parse("longest pause<1ms, most throughput");
    const std::vector points{finishedWith(2_GiB, 1us), finishedWith(22_MiB, 1us)};
    EXPECT_THAT(frontOf(goal.tradeOffs(), points), ElementsAre(bestOf(goal, points)));
}

TEST(Verdict, TheBestMeetsTheLimitsOrComesNearest) {
    const std::vector points{Point{.outcome = Outcome::OutOfMemory}, finishedWith(8_MiB, 9ms),
                             finishedWith(32_MiB, 2ms), finishedWith(16_MiB, 4ms)};
    EXPECT_EQ(bestOf(Goal::parse("p99<5ms"), points), 3);
    EXPECT_EQ(bestOf(Goal::parse("p99<1ms"), points), 2);
    EXPECT_EQ(bestOf(Goal::parse("memory<20m, least p99"), points), 3);
    EXPECT_EQ(bestOf({}, std::span{points}.first(1)), std::nullopt);
}

TEST(Verdict, ANearTieOfMissesGoesToTheEarlierRunUnlessALaterIsClearlyBetter) {
    const auto missing = [](Bytes heap, ModelTime p99, ModelTime total) {
        Point point = finishedWith(heap, p99);
        point.figures.pauseTotal = total;
        return point;
    };
    const Goal goal = Goal::parse("p99<100ms, least memory");
    const auto winnerAgainstPlain = [&](const Point& later) {
        return bestOf(goal, std::vector{missing(256_MiB, 124ms, 220ms), later});
    };
    EXPECT_EQ(winnerAgainstPlain(missing(256_MiB, 123'900us, 419ms)), 0);
    EXPECT_EQ(winnerAgainstPlain(missing(256_MiB, 123ms, 219ms)), 0);
    EXPECT_EQ(winnerAgainstPlain(missing(200_MiB, 123ms, 419ms)), 0);
    EXPECT_EQ(winnerAgainstPlain(missing(1_GiB, 123ms, 100ms)), 0);
    EXPECT_EQ(winnerAgainstPlain(missing(200_MiB, 124ms, 222ms)), 1);
    EXPECT_EQ(winnerAgainstPlain(missing(256_MiB, 124ms, 150ms)), 1);
    EXPECT_EQ(winnerAgainstPlain(missing(256_MiB, 128ms, 150ms)), 0);
    EXPECT_EQ(winnerAgainstPlain(missing(1_GiB, 110ms, 419ms)), 1);
    EXPECT_EQ(bestOf(goal, std::vector{missing(8_MiB, 101ms, 1s), missing(9_MiB, 100ms, 2s)}), 1);

    std::vector predicted{missing(256_MiB, 66ms, 220ms), missing(256_MiB, 64ms, 419ms)};
    predicted[0].prediction.emplace().cautious = {.pauses = 100, .pauseTotal = 220ms, .p99 = 140ms};
    predicted[1].prediction.emplace().cautious = {.pauses = 100, .pauseTotal = 419ms, .p99 = 124ms};
    EXPECT_EQ(bestOf(goal, predicted), 0);
}

TEST(Front, HoldsJustThePointsThatNoOtherBeats) {
    std::mt19937 random{3};
    std::vector<Point> points(200);
    for (Point& point : points) {
        const auto heap = random() % 20;
        point = finishedWith(1_MiB * heap, 1ms * (20 - heap + random() % 20));
    }
    const auto front = frontOf(Goal::parse("p99<5ms").tradeOffs(), points);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const PointFigures& one = points[index].figures;
        bool beaten = false;
        for (std::size_t rival = 0; rival < points.size(); ++rival) {
            const PointFigures& other = points[rival].figures;
            beaten =
                beaten || (other.heap <= one.heap && other.p99 <= one.p99 && (other != one || rival < index));
        }
        EXPECT_EQ(std::ranges::count(front, index), beaten ? 0 : 1);
    }
}

TEST(GoalSearch, DoesAsWellAsASweepWithAnyNumberOfThreads) {
    const RunRequest base = smallService({{"collector", "serial"}});
    const Goal goal = Goal::parse("throughput over 62%, least memory");
    Runner one{base, {.threads = 1}};
    Runner many{base, {.threads = 4}};
    const auto points = searchForGoal(one, goal, keysToSearch(base, goal));
    EXPECT_EQ(searchForGoal(many, goal, keysToSearch(base, goal)), points);

    const auto grid = sweep(many, axesOf({"heap=4m,6m,8m,10m,12m,16m", "young=none,512k,1m,2m,4m,6m"}, base));
    ASSERT_TRUE(anyMeets(goal, grid));
    ASSERT_TRUE(anyMeets(goal, points));
    EXPECT_LE(points[*bestOf(goal, points)].figures.heap, grid[*bestOf(goal, grid)].figures.heap);
}

TEST(GoalSearch, KeepsWhatTheUserSet) {
    const RunRequest base = smallService({{"heap", "32m"}, {"cementing", "on"}});
    EXPECT_THAT(keysToSearch(base, Goal::parse("p99<5ms")), ElementsAre("young"));
    EXPECT_THAT(keysToSearch(base, Goal::parse("least memory")), ElementsAre("heap", "young"));
}

TEST(GoalSearch, NeverSwitchesABarrierOff) {
    for (const CollectorInfo& collector : collectors())
        EXPECT_THAT(keysToSearch(smallService({{"collector", collector.name}}), Goal::parse("least memory")),
                    testing::AllOf(testing::Contains("heap"), testing::Not(testing::Contains("barrier"))))
            << collector.name;
}

std::vector<Advice> adviceOn(const RunRequest& request) {
    Runner runner{request, {}};
    std::vector<Advice> all = adviceFor(runner, recordingOf(request));
    for (const Advice& advice : all)
        EXPECT_THAT(describe(advice.rerun.settings), testing::Not(HasSubstr("barrier")));
    return all;
}

auto names(const std::string& cause) {
    return testing::Contains(testing::Field(&Advice::cause, HasSubstr(cause)));
}

TEST(Advice, EarlyPromotionIsConfirmedByARerun) {
    const RunRequest request = smallService({{"young", "1m"}, {"live", "1"}, {"churn", "0"}});
    const auto advice = adviceOn(request);
    ASSERT_THAT(advice, ElementsAre(testing::Field(&Advice::cause, "Early promotion")));
    const Recording rerun = recordingOf(requestFor(request, advice[0].rerun.settings));
    EXPECT_LT(rerun.pauses().totals().total, recordingOf(request).pauses().totals().total * 9 / 10);
}

TEST(Advice, ASuspicionThatNoRerunConfirmsIsKeptBack) {
    // All of it is promoted, and rightly so.
    const RunRequest request = requestFor(
        programWith("for (int i = 0; i < 2000000; i++) all = new object[] { all };", "static object all;"),
        {{"collector", "serial"}, {"young", "2m"}, {"max-tenuring", "0"}});
    std::size_t reruns = 0;
    Runner runner{request, {.deliver = [&](const Delivery&) { ++reruns; }}};
    EXPECT_TRUE(adviceFor(runner, recordingOf(request)).empty());
    EXPECT_GT(reruns, 0);
}

TEST(Advice, NamesPins) {
    EXPECT_THAT(adviceOn({.workload = *findBuiltInWorkload("cementing"),
                          .settings = {{"cementing", "off"}, {"rounds", "1"}}}),
                names("point at pinned"));
    const std::string pinning = programWith(
        "for (int i = 0; i < 400000; i++) { var data = new byte[200];"
        "if (i < 6000 && i % 2 == 0) GCHandle.Alloc(data, GCHandleType.Pinned); }");
    EXPECT_THAT(adviceOn(requestFor("using System.Runtime.InteropServices;" + pinning, {{"young", "2m"}})),
                names("Pins fragment the nursery"));
}

TEST(Advice, NamesReferences) {
    EXPECT_THAT(adviceOn({.workload = *findBuiltInWorkload("references"),
                          .settings = {{"parallel-refs", "off"}, {"workers", "8"}}}),
                names("References dominate"));
}

}  // namespace
}  // namespace gclab
