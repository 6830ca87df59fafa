#include <algorithm>

#include <gtest/gtest.h>

#include "tests/core/collectors/sgen_fixture.h"

namespace gclab::test {
namespace {

/// Makes an old array whose slots point in turn at pinned objects.
Reference pointAtPins(Mutator& program, std::uint32_t slots, std::uint32_t pins) {
    const Reference array = program.make(program.objects, std::max(slots, 1000U));
    program.newStatic(array);
    for (std::uint32_t pin = 0; pin < pins; ++pin) {
        const Reference pinned = program.make(program.leaf);
        program.newFrameSlot(pinned);
        for (std::uint32_t slot = pin; slot < slots; slot += pins)
            program.store(Mutator::element(array, slot), pinned);
    }
    return array;
}

Figures figuresOfMinor(Mutator& program) {
    return program.collect(Reach::Young).figures;
}

TEST(Cards, OnlyTheDirtyPartOfALongArrayIsScanned) {
    Mutator program;
    const Reference array = program.make(program.objects, 100'000);
    program.newStatic(array);
    program.store(Mutator::element(array, 0), program.make(program.node));
    program.store(Mutator::element(array, 99'999), program.make(program.node));
    const Figures figures = figuresOfMinor(program);
    EXPECT_EQ(figures[Figure::CardsScanned], 2);
    EXPECT_EQ(figures[Figure::PromotedBytes], 64);
    EXPECT_EQ(figuresOfMinor(program)[Figure::CardsScanned], 0);
}

TEST(Cards, ADeadOldObjectKeepsAYoungOneAliveUntilAMajorCollection) {
    Mutator program;
    const Slot root = program.newStatic(program.make(program.node));
    program.collect(Reach::Young);
    program.store(Mutator::next(program.load(root)), program.make(program.node));
    program.store(root, {});
    EXPECT_EQ(figuresOfMinor(program)[Figure::PromotedBytes], 32);
    EXPECT_EQ(program.collect(Reach::Full).figures[Figure::FreedBytes], 64);
}

TEST(Cards, ASlotIsRememberedOnceForAsLongAsItsTargetIsPinned) {
    Mutator program;
    const Slot list = program.newStatic();
    program.prepend(list, 100);
    const Reference pinned = program.make(program.leaf);
    program.newFrameSlot(pinned);
    for (Reference node = program.load(list); node; node = program.load(Mutator::next(node)))
        program.store(Mutator::other(node), pinned);
    for (const Reach reach : {Reach::Young, Reach::Young, Reach::Full, Reach::Young})
        EXPECT_EQ(program.collect(reach).figures[Figure::RememberedSlots], 100);
    program.roots.frames.clear();
    EXPECT_EQ(figuresOfMinor(program)[Figure::RememberedSlots], 0);
}

TEST(Cementing, TheThousandthSlotCements) {
    for (const std::uint32_t slots : {999, 1000}) {
        Mutator program;
        pointAtPins(program, slots, 1);
        EXPECT_EQ(figuresOfMinor(program)[Figure::Cemented], slots - 999);
        EXPECT_EQ(figuresOfMinor(program)[Figure::Cemented], slots - 999) << "counts do not carry over";
    }
}

TEST(Cementing, SlotsThatPointAtACementedObjectAreForgotten) {
    Mutator program;
    pointAtPins(program, 5000, 1);
    EXPECT_EQ(figuresOfMinor(program)[Figure::RememberedSlots], 1000);
    EXPECT_EQ(figuresOfMinor(program)[Figure::RememberedSlots], 0);
    EXPECT_EQ(figuresOfMinor(program)[Figure::CardsScanned], 0);
    EXPECT_TRUE(program.heap.collector().map().front().pins.at(0).cemented);
}

TEST(Cementing, ACementedObjectStaysUntilTheNextMajorCollection) {
    Mutator program;
    const Reference array = pointAtPins(program, 5000, 1);
    program.collect(Reach::Young);
    program.roots.frames.clear();
    EXPECT_EQ(figuresOfMinor(program)[Figure::Pinned], 1);
    EXPECT_EQ(program.collect(Reach::Full).figures[Figure::Cemented], 0);
    EXPECT_FALSE(program.isYoung(program.load(Mutator::element(array, 4999))));
}

TEST(Cementing, AMajorCollectionMayCementAgain) {
    Mutator program;
    pointAtPins(program, 5000, 1);
    EXPECT_EQ(program.collect(Reach::Full).figures[Figure::Cemented], 1);
}

TEST(Cementing, SwitchedOffItLeavesEveryMinorCollectionTheSameWork) {
    Mutator with;
    Mutator without{{"cementing=off"}};
    for (Mutator* const program : {&with, &without}) {
        pointAtPins(*program, 200'000, 4);
        for (int turn = 0; turn < 3; ++turn)
            program->collect(Reach::Young);
    }
    EXPECT_EQ(without.pauses.back().figures[Figure::Cemented], 0);
    EXPECT_EQ(without.pauses.back().figures[Figure::RememberedSlots], 200'000);
    EXPECT_GT(without.pauses.back().duration, 5 * with.pauses.back().duration);
}

TEST(Cementing, TheThresholdIsAParameter) {
    Mutator program{{"cement-threshold=10"}};
    pointAtPins(program, 30, 3);
    EXPECT_EQ(figuresOfMinor(program)[Figure::Cemented], 3);
}

TEST(Cementing, ObjectsThatCollideInTheTableAreAlwaysRemembered) {
    Mutator program{{"cement-table=1"}};
    pointAtPins(program, 6000, 3);
    program.collect(Reach::Young);
    const Figures figures = figuresOfMinor(program);
    EXPECT_EQ(figures[Figure::Cemented], 1);
    EXPECT_EQ(figures[Figure::RememberedSlots], 4000);
}

TEST(Cementing, TheDefaultTableHolds64) {
    Mutator program{{"cement-threshold=1"}};
    pointAtPins(program, 200, 200);
    EXPECT_EQ(figuresOfMinor(program)[Figure::Cemented], 64);
}

}  // namespace
}  // namespace gclab::test
