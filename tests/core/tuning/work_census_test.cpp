#include "core/tuning/calibration/work_census.h"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

CountedRun censusOf(const std::string& body, std::vector<Assignment> settings) {
    return countWork(requestFor(programWith(body,
                                            "class Link { public Link next; public long a, b; } "
                                            "static Link[] links = new Link[20011]; static object kept;"),
                                std::move(settings)));
}

/// A list of 20,011 young objects, in which each is `stride` objects after the one before.
std::string listWithStride(int stride) {
    return "for (int i = 0; i < 20011; i++) links[i] = new Link();"
           "for (int i = 0, at = 0; i < 20010; i++) { int to = (at + " +
           std::to_string(stride) +
           ") % 20011; links[at].next = links[to]; at = to; }"
           "kept = links[0]; Array.Clear(links, 0, 20011); GC.Collect(0); GC.Collect();";
}

TEST(WorkCensus, AccountsForAllOfThePauses) {
    for (const char* collector : {"sgen", "serial"}) {
        const RunRequest request = requestFor(programWith(""), {{"collector", collector}});
        const CostTable& costs = shippedCosts()[costTableIdFor(request)];
        const CountedRun run = censusOf(listWithStride(1), request.settings);
        EXPECT_EQ(costOf(run.inPauses[Reach::Young], costs) + costOf(run.inPauses[Reach::Full], costs),
                  run.headline.pauses.total);
    }
}

TEST(WorkCensus, RefusesAProgramThatDies) {
    EXPECT_THAT([] { censusOf("throw new Exception(\"broken\");", {}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("broken")));
}

TEST(WorkCensus, ScatteredObjectsCostMoreThanTheSameInOrder) {
    for (const char* collector : {"sgen", "serial", "g1"}) {
        const CountedRun inOrder = censusOf(listWithStride(1), {{"collector", collector}});
        const CountedRun scattered = censusOf(listWithStride(131), {{"collector", collector}});
        const auto far = [](const CountedRun& run) { return run.inPauses[Reach::Young][Work::FarObject]; };
        EXPECT_GT(far(inOrder), 0) << collector;
        EXPECT_GT(far(scattered), 50 * far(inOrder)) << collector;
        EXPECT_GT(scattered.headline.pauses.total, inOrder.headline.pauses.total) << collector;
    }
}

TEST(WorkCensus, OnlyALargeNurseryOutgrowsTheCaches) {
    const auto workWith = [](const char* young) {
        return censusOf(
                   "for (int i = 0; i < 20011; i++) { links[i * 131 % 20011] = new Link(); "
                   "kept = new byte[1000]; }",
                   {{"young", young}})
            .inPauses[Reach::Young];
    };
    const WorkTally small = workWith("1m");
    EXPECT_GT(small[Work::FarObject], 0);
    EXPECT_EQ(small[Work::UncachedObject] + small[Work::ByteFetched], 0);
    const WorkTally large = workWith("16m");
    const auto share = [&](Work part, Work whole) {
        return static_cast<double>(large[part]) / static_cast<double>(large[whole]);
    };
    EXPECT_NEAR(share(Work::UncachedObject, Work::FarObject), 4 / 16.0, 0.04);
    EXPECT_NEAR(share(Work::ByteFetched, Work::ByteCopied), 15 / 16.0, 0.01);
}

TEST(WorkCensus, SgenTouchesFreshPagesAgainOnlyIfItGaveThemBack) {
    const auto pagesFor = [](const std::string& between) {
        const std::string fill = "for (int i = 0; i < 5000; i++) links[i] = new Link(); GC.Collect(0);";
        const std::string keepMany = "for (int i = 5000; i < 20011; i++) links[i] = new Link();";
        const std::string drop = "Array.Clear(links, 0, 5000); GC.Collect();";
        return censusOf(keepMany + fill + between + drop + fill, {})
            .inPauses[Reach::Young][Work::PageTouched];
    };
    // 5,000 objects of 40 bytes fill 13 blocks of 4 pages.
    EXPECT_NEAR(pagesFor("Array.Clear(links, 0, 20011);") - pagesFor(""), 13 * 4, 8);
}

TEST(WorkCensus, SerialScansTheCardOfAnyStoreIntoAnOldObject) {
    const auto cardsAfter = [](const std::string& store) {
        return censusOf("links[0] = new Link(); GC.Collect();" + store + "GC.Collect(0);",
                        {{"collector", "serial"}})
            .inPauses[Reach::Young][Work::CardScanned];
    };
    EXPECT_EQ(cardsAfter(""), 0);
    EXPECT_EQ(cardsAfter("links[1000] = links[0]; links[2000] = null;"), 2);
}

TEST(WorkCensus, SerialCopiesTheRuntimesObjectsUntilTheyArePromoted) {
    const auto copies = [](const char* young, const std::string& first = "") {
        return censusOf(first + "for (int i = 0; i < 20; i++) GC.Collect(0);",
                        {{"collector", "serial"}, {"young", young}})
            .inPauses[Reach::Young][Work::RuntimeCopied];
    };
    EXPECT_EQ(copies("32m"), 16);
    EXPECT_EQ(copies("8m"), 2);  // They crowd the survivor space, which lowers the threshold.
    EXPECT_EQ(copies("2m"), 1);
    EXPECT_EQ(copies("32m", "GC.Collect();"), 0);
}

TEST(WorkCensus, SerialStepsOverEachDeadObject) {
    const CountedRun run = censusOf(
        "for (int i = 0; i < 20011; i++) links[i] = new Link(); GC.Collect();"
        "Array.Clear(links, 0, 5000); GC.Collect();",
        {{"collector", "serial"}});
    EXPECT_EQ(run.inPauses[Reach::Full][Work::DeadObjectPassed], 5000);
    EXPECT_EQ(run.inPauses[Reach::Full][Work::DeadObjectAwaited], 0);
}

}  // namespace
}  // namespace gclab
