#include "core/collectors/parts/reference_processor.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/core/collectors/sgen_fixture.h"

namespace gclab::test {
namespace {

using namespace std::chrono_literals;
using enum Strength;
using testing::ElementsAre;

std::vector<std::size_t> lengthsAfterBalancing(const std::vector<std::size_t>& lengths, std::size_t workers,
                                               std::uint64_t expectedMoves) {
    DiscoveredLists lists{lengths.size()};
    for (std::size_t worker = 0; worker < lengths.size(); ++worker)
        lists[worker].resize(lengths[worker]);
    EXPECT_EQ(lists.balance(workers), expectedMoves);
    std::vector<std::size_t> balanced(lengths.size());
    for (std::size_t worker = 0; worker < lengths.size(); ++worker)
        balanced[worker] = lists[worker].size();
    return balanced;
}

TEST(Balancing, FillsTheShortListsInOrder) {
    EXPECT_THAT(lengthsAfterBalancing({100, 0, 0, 0}, 4, 74), ElementsAre(26, 26, 26, 22));
    EXPECT_THAT(lengthsAfterBalancing({0, 9, 21}, 3, 10), ElementsAre(10, 9, 11));
    EXPECT_THAT(lengthsAfterBalancing({5, 6}, 2, 0), ElementsAre(5, 6));
}

TEST(Balancing, EmptiesTheListsThatHaveNoWorker) {
    EXPECT_THAT(lengthsAfterBalancing({1, 2, 3, 4}, 2, 7), ElementsAre(6, 4, 0, 0));
}

/// SGen, given the parameters that make its processor parallel.
const CollectorInfo& parallelSgen() {
    static const CollectorInfo info = [] {
        CollectorInfo sgen = collectors().front();
        sgen.parameters.push_back(workerCount.info());
        sgen.parameters.push_back(parallelReferences.info());
        return sgen;
    }();
    return info;
}

struct ReferringProgram : Mutator {
    explicit ReferringProgram(const std::vector<std::string_view>& settings)
        : Mutator{settings, {.verify = true}, parallelSgen()} {}

    /// A static that holds a reference to a list of nodes that nothing else holds.
    Slot referToGarbage(Strength strength, std::uint64_t nodes = 1) {
        prepend(scratch, nodes);
        const Slot reference = refer(strength, scratch);
        store(scratch, {});
        return reference;
    }

    Slot referentSlot(Slot reference) const { return next(load(reference)); }
    Reference referentOf(Slot reference) const { return load(referentSlot(reference)); }

    Slot scratch = newStatic();
};

class Processing : public testing::TestWithParam<std::vector<std::string_view>> {
public:
    ReferringProgram program{GetParam()};
    ReferenceState& pending = program.heap.references();
};

TEST_P(Processing, ClearsOnlyTheReferencesToDeadObjects) {
    const Slot list = program.newStatic();
    program.prepend(list, 3);
    const Slot alive = program.refer(Weak, Mutator::next(program.load(Mutator::next(program.load(list)))));
    const Slot dead = program.referToGarbage(Weak);

    const ReferenceCounts counts = program.collect(Reach::Young).references.counts[Weak];
    EXPECT_EQ(counts, (ReferenceCounts{.discovered = 2, .dropped = 1}));
    EXPECT_FALSE(program.referentOf(dead));
    EXPECT_EQ(program.referentOf(alive),
              program.load(Mutator::next(program.load(Mutator::next(program.load(list))))));
    EXPECT_FALSE(pending.hasPending()) << "neither has a queue";
}

TEST_P(Processing, ClearsWeakBeforeFinalizingAndPhantomAfter) {
    const Slot final = program.referToGarbage(Final, 2);
    const Slot child = Mutator::next(program.referentOf(final));
    const Slot weak = program.refer(Weak, child);
    const Slot phantom = program.refer(Phantom, child);
    program.store(Mutator::other(program.load(phantom)), program.make(program.leaf));

    program.collect(Reach::Full);
    EXPECT_FALSE(program.referentOf(weak));
    program.collect(Reach::Full);
    ASSERT_EQ(pending.finalizable.size(), 1);
    EXPECT_EQ(program.referentOf(phantom),
              program.load(Mutator::next(program.load(pending.finalizable.pop()))));
    EXPECT_EQ(program.load(pending.cleared.pop()), program.load(final));

    program.collect(Reach::Full);
    ASSERT_EQ(pending.cleared.size(), 1);
    EXPECT_EQ(program.load(pending.cleared.pop()), program.load(phantom));
}

TEST_P(Processing, FinalizesObjectsThatOnlyEachOtherHold) {
    const Slot outer = program.referToGarbage(Final, 2);
    program.refer(Final, Mutator::next(program.referentOf(outer)));
    EXPECT_EQ(program.collect(Reach::Full).references.counts[Final].notified(), 2);
}

TEST_P(Processing, TakesTheTimeOfItsPhases) {
    for (const Strength strength : {Weak, Final, Phantom})
        program.referToGarbage(strength);
    const Pause pause = program.collect(Reach::Full);
    const auto& phases = pause.references.phases;
    EXPECT_EQ(phases[0], ModelTime{}) << "there is no soft reference";
    EXPECT_GT(std::min({phases[1], phases[2], phases[3]}), ModelTime{});
    EXPECT_EQ(std::reduce(phases.begin(), phases.end()),
              pause.phases[static_cast<std::size_t>(Phase::References)]);
}

INSTANTIATE_TEST_SUITE_P(
    Schemes, Processing,
    testing::Values(std::vector<std::string_view>{"ref-scheme=four-phase", "parallel-refs=off"},
                    std::vector<std::string_view>{"ref-scheme=four-phase", "workers=3"},
                    std::vector<std::string_view>{"ref-scheme=per-type", "parallel-refs=off"},
                    std::vector<std::string_view>{"ref-scheme=per-type", "workers=3"}));

std::vector<std::uint64_t> sharesOf(const ReferenceBreakdown::Pass& pass) {
    std::vector<std::uint64_t> shares(pass.workers.size());
    std::ranges::transform(pass.workers, shares.begin(), &ReferenceBreakdown::Share::references);
    return shares;
}

TEST(ParallelReferences, WakeAWorkerForEachThousand) {
    ReferringProgram program{{"workers=8"}};
    for (int i = 0; i < 2500; ++i)
        program.referToGarbage(Weak);
    program.collect(Reach::Young);
    const ReferenceBreakdown::Phase& phase = program.lastBreakdown->phases[1];
    EXPECT_THAT(sharesOf(phase.passes[1]), ElementsAre(834, 834, 832));
    EXPECT_GT(phase.balancing, ModelTime{});
}

TEST(ParallelReferences, LastAsLongAsTheWorkerWithTheMostToRevive) {
    ReferringProgram program{{"workers=2"}};
    program.referToGarbage(Final, 5000);
    for (int i = 0; i < 9; ++i)
        program.referToGarbage(Final);
    const ModelTime time = program.collect(Reach::Young).references.phases[2];

    const ReferenceBreakdown::Phase& phase = program.lastBreakdown->phases[2];
    EXPECT_THAT(sharesOf(phase.passes[0]), ElementsAre(6, 4));
    const auto [quick, slow] = std::minmax(phase.passes[0].workers[0].time, phase.passes[0].workers[1].time);
    EXPECT_GT(slow, quick * 20);
    EXPECT_EQ(time, phase.balancing + 2 * program.clock.costs()[Work::WorkerStarted] + slow);
}

TEST(ParallelReferences, PayOnlyWhenThereAreMany) {
    const auto timeFor = [](int references, std::string_view parallel) {
        ReferringProgram program{{"workers=4", "ref-scheme=per-type", parallel}};
        for (int i = 0; i < references; ++i)
            program.referToGarbage(Weak);
        return program.collect(Reach::Young).references.phases[1];
    };
    EXPECT_GT(timeFor(10, "parallel-refs=on"), timeFor(10, "parallel-refs=off"));
    EXPECT_LT(timeFor(10'000, "parallel-refs=on") * 2, timeFor(10'000, "parallel-refs=off"));
}

TEST(SoftReferences, LastAMillisecondForEachFreeMegabyte) {
    for (const auto& [idle, kept] : {std::pair{63ms, true}, std::pair{64ms, false}}) {
        ReferringProgram program{{"heap=64m", "soft-ms-per-mb=1"}};
        const Slot soft = program.referToGarbage(Soft);
        program.clock.advance(idle);
        program.collect(Reach::Full);
        EXPECT_TRUE(program.referentOf(soft)) << "the soft clock is that of the collection before";
        program.collect(Reach::Full);
        EXPECT_EQ(static_cast<bool>(program.referentOf(soft)), kept);
    }
}

TEST(SoftReferences, AreClearedRatherThanRunOutOfMemory) {
    ReferringProgram program{{"heap=16m"}};
    program.store(program.scratch, program.make(program.bytes, 5'000'000));
    const Slot soft = program.refer(Soft, program.scratch);
    program.store(program.scratch, {});

    EXPECT_TRUE(program.make(program.bytes, 5'000'000));
    EXPECT_FALSE(program.referentOf(soft));
    EXPECT_EQ(causeOf(program.pauses.back()), Cause::LastResort);
}

TEST(SgenReferences, AreClearedByAMinorCollectionEvenWhenOld) {
    ReferringProgram program{{}};
    const Slot weak = program.referToGarbage(Weak);
    program.collect(Reach::Young);
    program.store(program.referentSlot(weak), program.make(program.node));
    program.collect(Reach::Young);
    EXPECT_FALSE(program.referentOf(weak));
}

TEST(SgenReferences, ToAnOldObjectWaitForAMajorCollection) {
    ReferringProgram program{{}};
    program.prepend(program.scratch, 1);
    program.collect(Reach::Young);
    const Slot weak = program.refer(Weak, program.scratch);
    program.store(program.scratch, {});
    program.collect(Reach::Young);
    EXPECT_TRUE(program.referentOf(weak));
    program.collect(Reach::Full);
    EXPECT_FALSE(program.referentOf(weak));
}

}  // namespace
}  // namespace gclab::test
