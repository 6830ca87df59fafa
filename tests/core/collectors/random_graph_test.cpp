#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "tests/core/collectors/sgen_fixture.h"

namespace gclab::test {
namespace {

/// Builds and tears down a graph of objects of every kind, while the verifier watches.
class RandomProgram {
public:
    RandomProgram(const std::vector<std::string_view>& settings, std::uint64_t seed)
        : program{settings}, random_{seed} {
        for (int root = 0; root < 12; ++root) {
            roots_.push_back(program.newFrameSlot());
            roots_.push_back(program.newStatic());
        }
        shelf_ = program.make(program.objects, shelfLength);
        program.newStatic(shelf_);
        immortal_ = objectAt(program.heap.reserveForRuntime(16_B));
        program.memory.write(immortal_, newHeaderWord(program.leaf));
    }

    /// Takes all but a little of what the heap limit allows, so that the graph keeps running into it.
    void crowdTheHeap(Bytes size) { program.newStatic(program.make(program.bytes, size.count())); }

    void step() {
        const std::uint64_t choice = below(1000);
        if (choice < 600)
            link(makeAnything());
        else if (choice < 900)
            link(program.load(anySlot()));
        else if (choice < 940)
            program.store(anySlot(), choice % 2 == 0 ? immortal_ : Reference{});
        else if (choice < 980)
            program.store(anyOf(roots_), program.load(anySlot()));
        else if (choice < 993)
            moveHandle();
        else if (choice < 994)
            thinOutShelf();
        else
            program.collect(choice % 2 == 0 ? Reach::Young : Reach::Full);
    }

    Mutator program;

private:
    /// A large array, which never moves. It lets the graph grow wide, and leaves the blocks sparse.
    static constexpr std::uint32_t shelfLength = 1000;

    std::uint64_t below(std::uint64_t bound) { return random_() % bound; }

    template <class T>
    T anyOf(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    Reference makeAnything() {
        const TypeId type = below(2) == 0 ? program.node : anyOf(program.everyKind);
        const std::uint64_t longest = below(50) == 0 ? 80'000 : 1500;
        const Bytes elementSize = std::max(program.heap.types()[type].elementSize, 1_B);
        const Reference object = program.make(type, Bytes{below(longest)} / elementSize);
        if (object)
            program.memory.write(addressOf(object) + hashCodeOffset, static_cast<std::uint32_t>(random_()));
        return object;
    }

    /// Null if the object has none.
    Slot anySlotOf(Reference object) {
        const ObjectType& type = program.heap.types()[typeIdOf(program.memory, object)];
        if (type.referenceOffsets.empty())
            return {};
        const Address start = addressOf(object);
        if (type.rank == 0)
            return slotAt(start + anyOf(type.referenceOffsets));
        const auto length = program.memory.read<std::uint32_t>(start + type.lengthOffset);
        if (length == 0)
            return {};
        return slotAt(start + type.fixedSize + type.elementSize * below(length) +
                      anyOf(type.referenceOffsets));
    }

    /// Walks from a root, usually as far as it can.
    Slot anySlot() {
        Slot slot = below(2) == 0 ? anyOf(roots_) : Mutator::element(shelf_, below(shelfLength));
        while (program.load(slot) && below(30) != 0) {
            const Slot deeper = anySlotOf(program.load(slot));
            if (!deeper)
                break;
            slot = deeper;
        }
        return slot;
    }

    void link(Reference object) { program.store(anySlot(), object); }

    void thinOutShelf() {
        for (std::uint32_t index = 0; index < shelfLength; ++index)
            if (below(2) == 0)
                program.store(Mutator::element(shelf_, index), {});
    }

    void moveHandle() {
        if (handle_)
            program.heap.collector().unpin(handle_);
        handle_ = program.load(anySlot());
        if (handle_)
            program.heap.collector().pin(handle_);
    }

    std::mt19937_64 random_;
    std::vector<Slot> roots_;
    Reference shelf_;
    Reference immortal_;
    Reference handle_;
};

/// Runs under the verifier, and checks that every byte is accounted for.
void runToTheEnd(RandomProgram& random) {
    Mutator& program = random.program;
    for (int step = 0; step < 20'000 && program.pauses.size() < 1000; ++step)
        ASSERT_NO_THROW(random.step());

    for (const Pause& pause : program.pauses) {
        // Promotion rounds a size up to its class, which is less than half as much again.
        const Bytes expected = totalUsed(pause.before) - Bytes{pause.figures[Figure::FreedBytes]};
        ASSERT_GE(totalUsed(pause.after), expected);
        ASSERT_LE(totalUsed(pause.after), expected + Bytes{pause.figures[Figure::PromotedBytes] / 2});
    }

    program.roots = {};
    for (const Reference object : program.heap.collector().pinnedByHandles())
        program.heap.collector().unpin(object);
    EXPECT_EQ(totalUsed(program.collect(Reach::Full).after), 0_B);
}

using Assignments = std::vector<std::string_view>;

class RandomGraphs : public testing::TestWithParam<Assignments> {};

TEST_P(RandomGraphs, SurviveEveryCollection) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        RandomProgram random{GetParam(), seed};
        runToTheEnd(random);
        EXPECT_GT(random.program.minors(), 10);
        EXPECT_GT(random.program.majors(), 10);
    }
}

INSTANTIATE_TEST_SUITE_P(Sgen, RandomGraphs,
                         testing::Values(Assignments{"young=1m"},
                                         Assignments{"young=64k", "cement-threshold=1"},
                                         Assignments{"young=16k", "cement-threshold=2", "cement-table=4"},
                                         Assignments{"young=32k", "cementing=off"}, Assignments{"young=512"},
                                         Assignments{"stress=on"}));

TEST(RandomGraph, SurvivesAHeapThatKeepsRunningOutOfRoom) {
    RandomProgram random{{"young=64k", "heap=16m", "cement-threshold=2"}, 1};
    random.crowdTheHeap(10'100'000_B);
    runToTheEnd(random);
    for (const Cause cause : {Cause::MinorOverflow, Cause::ExcessivePinning})
        EXPECT_GT(std::ranges::count(random.program.pauses, cause, causeOf), 0);
}

TEST(Watching, NeitherTheVerifierNorTheMapChangesARun) {
    Mutator watched{{"young=16k"}};
    Mutator alone{{"young=16k"}, unverified};
    for (Mutator* const program : {&watched, &alone}) {
        const Slot list = program->newFrameSlot();
        for (int turn = 0; turn < 50; ++turn) {
            program->prepend(list, 100);
            program->makeGarbage(100);
            watched.heap.collector().map();
        }
    }
    EXPECT_EQ(watched.pauses, alone.pauses);
    EXPECT_EQ(watched.heap.collector().map(), alone.heap.collector().map());
}

}  // namespace
}  // namespace gclab::test
