#include "core/heap/heap.h"

#include <numeric>

#include <gtest/gtest.h>

#include "core/heap/collection.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {
namespace {

TEST(Heap, TheRuntimesAreaEndsAtItsStatedSize) {
    Mutator program;
    const Address first = program.heap.reserveForRuntime(3_B);
    EXPECT_EQ(program.heap.reserveForRuntime(Heap::runtimeAreaSize - 16_B), first + 8_B);
    EXPECT_FALSE(program.heap.reserveForRuntime(9_B));
    EXPECT_TRUE(program.heap.reserveForRuntime(8_B));
    EXPECT_FALSE(program.heap.reserveForRuntime(1_B));
}

TEST(CollectorInfo, AcceptsAnySettingsUnlessItIsGivenACheck) {
    const CollectorInfo info;
    ASSERT_NE(info.check, nullptr);
    EXPECT_NO_THROW(info.check(Settings{info.parameters}));
}

TEST(Heap, APauseStartsNowAndLastsAsLongAsItsPhases) {
    Mutator program;
    program.prepend(program.newFrameSlot(), 100);
    program.clock.advance(ModelTime{12'345});
    const Pause& pause = program.collect(Reach::Young);
    EXPECT_EQ(pause.start, ModelTime{12'345});
    EXPECT_GT(pause.duration, program.clock.costs()[Work::ObjectCopied] * 99);
    EXPECT_EQ(pause.duration, std::accumulate(pause.phases.begin(), pause.phases.end(), ModelTime{}));
    EXPECT_EQ(program.clock.now(), pause.end());
}

TEST(Heap, EachPhaseIsChargedItsOwnWork) {
    Mutator program;
    Collection collection{program.heap, Reach::Young, 0};
    collection.count(Work::CardScanned, 3);
    collection.endPhase(2);
    collection.count(Work::SlotScanned, 5);
    collection.endPhase(0);
    collection.finish();
    const CostTable& costs = program.clock.costs();
    EXPECT_EQ(program.pauses.at(0).phases,
              (PhaseTimes{costs[Work::SlotScanned] * 5, {}, costs[Work::CardScanned] * 3}));
}

TEST(Heap, StressCollectsAtEveryAllocationAndSometimesFully) {
    Mutator program{{"stress=on"}};
    program.prepend(program.newFrameSlot(), 30);
    EXPECT_EQ(program.minors(), 20);
    EXPECT_EQ(program.majors(), 10);
}

/// Asks for a stop once a collection has begun.
class StopWhenListed : public RootSource {
public:
    void listRoots(Roots& listed) const override {
        listed.statics.push_back(root);
        stop.request_stop();
    }

    Slot root;
    mutable std::stop_source stop;
};

TEST(Heap, ACollectionCanBeCancelledAndTheHeapStillDescribed) {
    StopWhenListed source;
    Mutator program{{}, {.stop = source.stop.get_token()}};
    source.root = program.newStatic();
    program.prepend(source.root, 1000);
    program.heap.attach(source);
    EXPECT_THROW(program.collect(Reach::Full), CollectionCancelled);
    EXPECT_TRUE(program.pauses.empty());
    EXPECT_EQ(program.heap.collector().usage().front().used, 32_B * 1000);
    EXPECT_EQ(program.heap.collector().map().size(), 3);
}

}  // namespace
}  // namespace gclab::test
