#include <algorithm>

#include <gtest/gtest.h>

#include "tests/core/collectors/sgen_fixture.h"

namespace gclab::test {
namespace {

TEST(Nursery, ATlabHolds127NodesBecauseNoneMayEndAtItsEnd) {
    Mutator program;
    const Address first = addressOf(program.make(program.node));
    program.makeGarbage(125);
    EXPECT_EQ(addressOf(program.make(program.node)), first + 32_B * 126);
    EXPECT_EQ(addressOf(program.make(program.node)), first + 4096_B);
    EXPECT_EQ(usageOf(program, Space::Nursery).used, 32_B * 128);
}

TEST(Nursery, ATlabWithMuchLeftIsKeptWhenAnObjectMissesIt) {
    Mutator program;
    const Address first = addressOf(program.make(program.bytes, 2968));
    EXPECT_EQ(addressOf(program.make(program.bytes, 1968)), first + 4096_B);
    EXPECT_EQ(addressOf(program.make(program.node)), first + 3000_B);
}

TEST(Nursery, IsCollectedWhenItIsFull) {
    Mutator program{{"young=256k"}};
    program.makeGarbage(std::uint64_t{64} * 127);
    EXPECT_EQ(program.minors(), 0);
    program.makeGarbage(1);
    ASSERT_EQ(program.minors(), 1);
    EXPECT_EQ(causeOf(program.pauses[0]), Cause::NurseryFull);
    EXPECT_EQ(program.pauses[0].figures[Figure::FreedBytes], 64 * 127 * 32);
}

TEST(Nursery, HandsOutZeroedMemoryAgain) {
    Mutator program{{"young=4k"}};
    for (int turn = 0; turn < 100; ++turn) {
        std::byte* const elements =
            program.memory.bytesAt(addressOf(program.make(program.bytes, 900)) + 32_B);
        ASSERT_EQ(std::count(elements, elements + 900, std::byte{0}), 900);
        std::fill_n(elements, 900, std::byte{0xFF});
    }
}

TEST(Nursery, WhatAStaticHoldsIsPromotedAtOnce) {
    Mutator program;
    const Slot root = program.newStatic(program.make(program.node));
    const Pause& pause = program.collect(Reach::Young);
    EXPECT_FALSE(program.isYoung(program.load(root)));
    EXPECT_EQ(pause.figures[Figure::PromotedBytes], 32);
    EXPECT_EQ(pause.figures[Figure::Pinned], 0);
}

TEST(Nursery, WhatAFrameHoldsStaysEvenThroughAMajorCollection) {
    Mutator program;
    const Reference object = program.make(program.node);
    const Slot frame = program.newFrameSlot(object);
    program.newFrameSlot(object);
    program.store(Mutator::next(object), program.make(program.node));
    for (const Reach reach : {Reach::Young, Reach::Full}) {
        EXPECT_EQ(program.collect(reach).figures[Figure::Pinned], 1);
        EXPECT_EQ(program.load(frame), object);
        EXPECT_FALSE(program.isYoung(program.load(Mutator::next(object))));
    }
}

TEST(Nursery, AHandlePinsUntilItIsUnpinnedAsOften) {
    Mutator program;
    const Reference object = program.make(program.node);
    const Slot root = program.newStatic(object);
    program.heap.collector().pin(object);
    program.heap.collector().pin(object);
    program.heap.collector().unpin(object);
    program.collect(Reach::Young);
    EXPECT_EQ(program.load(root), object);
    program.heap.collector().unpin(object);
    program.collect(Reach::Young);
    EXPECT_FALSE(program.isYoung(program.load(root)));
}

TEST(Nursery, GapsUnder512BytesAreNotUsed) {
    for (const Bytes gap : {504_B, 512_B}) {
        Mutator program{{"young=1k"}};
        const Address start = addressOf(program.make(program.bytes, gap.count() - 32));
        program.newFrameSlot(program.make(program.node));
        program.collect(Reach::Young);
        EXPECT_EQ(addressOf(program.make(program.node)) == start, gap == 512_B);
    }
}

TEST(Nursery, ATlabComesFromTheFirstGapThatHoldsAWholeOne) {
    Mutator program;
    program.make(program.bytes, 2000);
    const Reference pinned = program.make(program.node);
    program.newFrameSlot(pinned);
    program.collect(Reach::Young);
    EXPECT_EQ(addressOf(program.make(program.node)), addressOf(pinned) + 32_B);
}

TEST(Nursery, WithNoGapLeftObjectsAreBornOldUntilACollectionMakesOne) {
    Mutator program{{"young=4k"}};
    program.collect(Reach::Full);  // Otherwise the runtime's own blocks exceed so small an allowance.
    for (int pin = 0; pin < 15; ++pin)
        program.newFrameSlot(program.make(program.bytes, 240));
    EXPECT_FALSE(program.isYoung(program.make(program.bytes, 240)));
    EXPECT_FALSE(program.isYoung(program.make(program.node)));
    EXPECT_EQ(program.minors(), 1);

    program.roots.frames.clear();
    program.collect(Reach::Young);
    EXPECT_TRUE(program.isYoung(program.make(program.node)));
}

TEST(Nursery, TheMapShowsItFillingAroundItsPins) {
    Mutator program;
    program.makeGarbage(std::uint64_t{127} * 10);
    program.newFrameSlot(program.make(program.leaf));
    MapStrip strip = program.heap.collector().map().front();
    ASSERT_EQ(strip.cells.size(), 1024);
    EXPECT_EQ(strip.cells[9].fill, 255);
    EXPECT_EQ(strip.cells[11].fill, 0);

    program.collect(Reach::Young);
    strip = program.heap.collector().map().front();
    EXPECT_EQ(std::ranges::count(strip.cells, 0, &MapStrip::Cell::fill), 1023);
    ASSERT_EQ(strip.pins.size(), 1);
    EXPECT_EQ(strip.pins[0].offset, 4096_B * 9 + 32_B * 127);
    EXPECT_EQ(strip.pins[0].type, static_cast<std::uint32_t>(program.leaf));
}

TEST(Nursery, TheMapShowsABoundedNumberOfPinsFromEndToEnd) {
    Mutator program;
    for (int pin = 0; pin < 10'000; ++pin)
        program.newFrameSlot(program.make(program.node));
    EXPECT_EQ(program.collect(Reach::Young).figures[Figure::Pinned], 10'000);
    const MapStrip strip = program.heap.collector().map().front();
    EXPECT_EQ(strip.pins.size(), MapStrip::maxPins);
    EXPECT_GT(strip.pins.back().offset, 32_B * 9'990);
}

}  // namespace
}  // namespace gclab::test
