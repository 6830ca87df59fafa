#include "core/analysis/rankings.h"

#include <gtest/gtest.h>

namespace gclab {
namespace {

Timeline countedRun() {
    Timeline run;
    run.on(RunStarted{std::make_shared<RunDescription>(
        RunDescription{.files = {{"a.cs", "6 + 7\nf(\n1)\ng()"}},
                       .nodeKinds = {"Literal", "Add", "Call", "Throw"},
                       .nodes = {{.kind = 0, .line = 1, .begin = 0, .end = 1},
                                 {.kind = 1, .line = 1, .begin = 0, .end = 5},
                                 {.kind = 0, .line = 1, .begin = 4, .end = 5},
                                 {.kind = 2, .line = 2, .begin = 6, .end = 11},
                                 {.kind = 2, .line = 4, .begin = 12, .end = 15}}})});
    run.on(ProgressSeen{std::make_shared<Snapshot>(
        Snapshot{.allocatedByType = {{9, 144_B}, {}, {1, 800_B}}, .nodeCounts = {5, 5, 5, 8, 0}})});
    return run;
}

TEST(Rankings, KindsAddUpTheirNodes) {
    EXPECT_EQ(nodeKindsByCount(countedRun()), (std::vector<Ranked>{{0, 10}, {2, 8}, {1, 5}}));
    EXPECT_EQ(totalOf(nodeKindsByCount(countedRun())), 23);
}

TEST(Rankings, EachLineOffersItsLongestHottestNode) {
    const Timeline run = countedRun();
    EXPECT_EQ(hottestNodes(run.description(), run.latest().nodeCounts),
              (std::vector<Ranked>{{3, 8}, {1, 5}}));
    EXPECT_EQ(sourceOf(run.description(), run.description().nodes[3]), "f(");
}

TEST(Rankings, TypesGoByBytes) {
    EXPECT_EQ(typesByBytes(countedRun()), (std::vector<Ranked>{{2, 800}, {0, 144}}));
}

TEST(Rankings, NativeAccessesGoByElementSizeAndLengthWithTheirMeanCost) {
    Timeline run;
    run.on(RunStarted{std::make_shared<RunDescription>(
        RunDescription{.types = {{.elementSize = 8_B}, {.elementSize = 1_B}}})});
    run.on(ProgressSeen{std::make_shared<Snapshot>(
        Snapshot{.nativeAccesses = {{.type = 0, .length = 1, .pins = 2, .time = ModelTime{10}},
                                    {.type = 1, .length = 9, .copies = 2, .pins = 1, .time = ModelTime{90}},
                                    {.type = 1, .length = 3, .copies = 1, .time = ModelTime{7}}}})});
    EXPECT_EQ(nativeAccessCosts(run.description(), run.latest().nativeAccesses),
              (std::vector<Ranked>{{2, 7}, {1, 30}, {0, 5}}));
}

}  // namespace
}  // namespace gclab
