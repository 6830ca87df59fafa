#include <functional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/heap/collection.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {
namespace {

/// A static holds an old node, `first`, whose `next` is another, `second`.
class Verifying : public testing::Test {
public:
    Verifying() {
        program.prepend(root, 2);
        program.collect(Reach::Young);
        first = program.load(root);
        second = program.load(Mutator::next(first));
    }

    /// What the verifier says of a collection that does nothing but `harm`.
    std::string verdictOn(const std::function<void()>& harm = [] {}) {
        return verdictOn([&](Collection& /*collection*/) { harm(); });
    }

    std::string verdictOn(const std::function<void(Collection&)>& harm) {
        try {
            Collection collection{program.heap, Reach::Young, 0};
            harm(collection);
            collection.finish();
            return "sound";
        } catch (const HeapCorrupt& fault) {
            return fault.what();
        }
    }

    void overwrite(Slot slot, Reference value) const { program.memory.store<WideSlots>(slot, value); }

    Mutator program;
    Slot root = program.newStatic();
    Reference first;
    Reference second;
};

using testing::HasSubstr;

TEST_F(Verifying, AcceptsAMoveThatKeepsEverything) {
    const Reference twin = program.make(program.node);
    const Slot other = program.newStatic(program.make(program.node));
    EXPECT_EQ(verdictOn([&] { overwrite(other, twin); }), "sound");
}

TEST_F(Verifying, CatchesALostObject) {
    EXPECT_THAT(verdictOn([&] { overwrite(Mutator::next(first), {}); }), HasSubstr("altered Node at 0x"));
}

TEST_F(Verifying, CatchesAChangeToAnyByteButTheCollectors) {
    const Reference array = program.make(program.bytes, 13);
    program.store(Mutator::other(second), array);
    for (const Bytes offset : {hashCodeOffset, 32_B, 44_B})
        EXPECT_THAT(verdictOn([&] { program.memory.write(addressOf(array) + offset, std::uint8_t{1}); }),
                    HasSubstr("altered byte[]"));
}

TEST_F(Verifying, CatchesAnObjectThatWasCopiedTwice) {
    const Reference twin = program.make(program.node);
    program.store(Mutator::other(first), second);
    EXPECT_THAT(verdictOn([&] { program.store(Mutator::other(first), twin); }), HasSubstr("altered Node"));
}

TEST_F(Verifying, CatchesSwappedRoots) {
    program.newStatic(first);
    const Slot other = program.newStatic(first);
    EXPECT_THAT(verdictOn([&] { overwrite(other, second); }),
                HasSubstr("made a static refer to another object"));
}

TEST_F(Verifying, CatchesAPinnedObjectThatMoved) {
    const Reference twin = program.make(program.node);
    const Slot frame = program.newFrameSlot(program.make(program.node));
    EXPECT_THAT(verdictOn([&] { overwrite(frame, twin); }), HasSubstr("moved the object that a frame pins"));
}

TEST_F(Verifying, CatchesAReferenceThatIsNotToAnObjectsStart) {
    const auto verdictFor = [&](Address target) {
        overwrite(Mutator::other(second), objectAt(target));
        return verdictOn();
    };
    EXPECT_THAT(verdictFor(addressOf(first) + 16_B), HasSubstr("offset 24 of Node at 0x"));
    EXPECT_THAT(verdictFor(addressOf(first) + 16_B), HasSubstr("is inside Node"));
    EXPECT_THAT(verdictFor(addressOf(first) + 3_B), HasSubstr("is not aligned"));
    EXPECT_THAT(verdictFor(addressOf(first) + 1_MiB), HasSubstr("is free memory"));
    EXPECT_THAT(verdictFor(Address{} + 1024_GiB), HasSubstr("is outside the heap"));
    EXPECT_THAT(verdictFor(program.heap.reserveForRuntime(16_B)), HasSubstr("has no valid header"));
}

TEST_F(Verifying, CatchesObjectsThatOverlap) {
    const Reference array = program.make(program.bytes, 8);
    program.newStatic(program.make(program.node));
    program.newStatic(array);
    program.memory.write(addressOf(array) + monoLayout.arrayLengthOffset, 16);
    EXPECT_THAT(verdictOn(), HasSubstr("overlaps Node"));
}

TEST_F(Verifying, CatchesAStoreThatMissedTheBarrier) {
    overwrite(Mutator::other(second), program.make(program.leaf));
    EXPECT_THAT(verdictOn(), testing::AllOf(HasSubstr("before a collection"), HasSubstr("not remembered")));
}

TEST_F(Verifying, CatchesARootThatWasLeftOutOfAnEarlierCollection) {
    const Reference young = program.make(program.node);
    const Reference large = program.make(program.bytes, 10'000);
    program.store(root, {});
    program.collect(Reach::Full);
    for (const Reference stale : {young, second, large}) {
        EXPECT_EQ(typeIdOf(program.memory, stale), TypeId{}) << "freed memory is poisoned";
        overwrite(root, stale);
        EXPECT_THAT(verdictOn(), HasSubstr("is free memory"));
    }
}

/// A weak reference alone holds `target`, whose `next` is `child`.
class VerifyingReferences : public Verifying {
public:
    VerifyingReferences() {
        const Slot list = program.newStatic();
        program.prepend(list, 2);
        target = program.load(list);
        child = program.load(Mutator::next(target));
        weak = program.load(program.refer(Strength::Weak, list));
        program.store(list, {});
    }

    /// The verdict on a collection that clears the reference, and notifies it so many times.
    std::string verdictOnClearing(Reference reference, int notices) {
        return verdictOn([&](Collection& collection) {
            overwrite(Mutator::next(reference), {});
            for (int notice = 0; notice < notices; ++notice)
                collection.addRoot(program.heap.references().cleared, reference);
        });
    }

    Reference weak;
    Reference target;
    Reference child;
};

TEST_F(VerifyingReferences, AcceptsAClearingThatRenumbersTheSurvivors) {
    const Slot other = program.newStatic(program.make(program.leaf));
    program.refer(Strength::Weak, other);
    program.store(other, {});
    EXPECT_EQ(verdictOnClearing(weak, 0), "sound");
}

TEST_F(VerifyingReferences, CatchesTheClearingOfAStronglyReachableReferent) {
    program.newStatic(target);
    EXPECT_THAT(verdictOnClearing(weak, 0), HasSubstr("its referent is strongly reachable"));
}

TEST_F(VerifyingReferences, CatchesTheClearingOfAPhantomWhoseReferentSurvives) {
    const Slot phantom = program.refer(Strength::Phantom, Mutator::next(weak));
    EXPECT_THAT(verdictOnClearing(program.load(phantom), 0), HasSubstr("its referent lives on"));
}

TEST_F(VerifyingReferences, CatchesAMissingNotice) {
    program.store(Mutator::other(weak), first);
    EXPECT_THAT(verdictOnClearing(weak, 0), HasSubstr("gave 0 notices of the cleared Reference"));
}

TEST_F(VerifyingReferences, CatchesASecondNotice) {
    program.store(Mutator::other(weak), first);
    EXPECT_THAT(verdictOnClearing(weak, 2), HasSubstr("gave 2 notices of the cleared Reference"));
}

TEST_F(VerifyingReferences, CatchesAFinalizableObjectThatWasDropped) {
    const Slot final = program.refer(Strength::Final, Mutator::next(weak));
    EXPECT_THAT(verdictOnClearing(program.load(final), 1), HasSubstr("gave the finalizer no object"));
}

TEST_F(VerifyingReferences, CatchesADanglingReferent) {
    EXPECT_THAT(verdictOn([&] { overwrite(Mutator::next(weak), objectAt(addressOf(first) + 1_MiB)); }),
                HasSubstr("is free memory"));
}

TEST_F(VerifyingReferences, CatchesHarmToWhatOnlyAReferentHolds) {
    EXPECT_THAT(verdictOn([&] { program.memory.write(addressOf(child) + hashCodeOffset, 1); }),
                HasSubstr("altered Node"));
    EXPECT_THAT(verdictOn([&] { overwrite(Mutator::next(target), target); }),
                HasSubstr("changed the target of Node"));
    EXPECT_THAT(verdictOn([&] { overwrite(Mutator::next(weak), first); }),
                HasSubstr("changed the target of Reference"));
}

}  // namespace
}  // namespace gclab::test
