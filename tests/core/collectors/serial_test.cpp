#include "core/collectors/serial/serial.h"

#include <algorithm>
#include <cstring>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/collectors/serial/serial_terms.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test::serial_test {

using serial::Cause;
using serial::Space;

/// Unless told otherwise: an eden of 512 KiB, survivor spaces of 64 KiB, and 958 KiB free in the old space.
struct Program : Mutator {
    static constexpr Bytes nodeSize = 32_B;
    static constexpr Bytes edenSize = 512_KiB;

    explicit Program(std::vector<std::string_view> settings = {}, bool verify = true)
        : Mutator{withSmallHeap(std::move(settings)), {.verify = verify}, serial::info()} {}

    static std::vector<std::string_view> withSmallHeap(std::vector<std::string_view> settings) {
        settings.insert(settings.begin(), {"heap=2m", "young=640k"});
        return settings;
    }

    Reference makeBytes(Bytes size) { return make(bytes, (size - 16_B).count()); }
    Slot keep(Bytes size) { return newStatic(makeBytes(size)); }

    Slot keepList(Bytes size) {
        const Slot head = newStatic();
        EXPECT_TRUE(prepend(head, size / nodeSize));
        return head;
    }

    void runUntilPause() {
        for (const std::size_t before = pauses.size(); pauses.size() == before;)
            make(node);
    }

    SpaceUsage usage(Space space) const {
        return heap.collector().usage().at(static_cast<std::size_t>(space));
    }
    Cause causeOf(std::size_t pause) const { return static_cast<Cause>(pauses.at(pause).cause); }
    std::uint64_t last(Figure figure) const { return pauses.back().figures[figure]; }
};

TEST(SerialSpaces, HaveTheSizesThatHotSpotGivesThem) {
    const auto sizesFor = [](std::vector<std::string_view> settings) {
        Program program{std::move(settings)};
        return std::vector{program.usage(Space::Eden).committed / 1_KiB,
                           program.usage(Space::Survivor).committed / 2_KiB,
                           program.usage(Space::Old).committed / 1_KiB,
                           program.collect(Reach::Young).figures[Figure::CapacityBytes] >> 20};
    };
    using testing::ElementsAre;
    EXPECT_THAT(sizesFor({"heap=32m", "young=none"}), ElementsAre(8704, 1088, 21888, 30));
    EXPECT_THAT(sizesFor({"heap=255m", "young=none"}), ElementsAre(69952, 8704, 174784, 247));
    EXPECT_THAT(sizesFor({"heap=64m", "young=10m"}), ElementsAre(8192, 1024, 55296, 63));
    EXPECT_THAT(sizesFor({"heap=64m", "young=none", "new-ratio=1", "survivor-ratio=2"}),
                ElementsAre(16384, 8192, 32768, 56));
}

TEST(SerialSpaces, AYoungSizeMustLeaveRoomForTheOldSpace) {
    EXPECT_NO_THROW(Program({"heap=8m", "young=7m"}));
    EXPECT_THAT(
        [] {
            Program({"heap=8m", "young=8m"});
        },
        testing::ThrowsMessage<SettingError>(testing::HasSubstr("at most 7")));
}

TEST(SerialSpaces, TheLargestHeapWorks) {
    Program program{{"heap=31g", "young=30g", "max-tenuring=0"}, false};
    const Slot list = program.keepList(64_B);
    program.collect(Reach::Young);
    program.collect(Reach::Full);
    EXPECT_GT(program.load(list).offset(), (30_GiB).count());
    EXPECT_EQ(typeIdOf(program.memory, program.load(Mutator::next(program.load(list)))), program.node);
}

TEST(SerialSpaces, MemoryThatIsUsedAgainIsZeroed) {
    Program program{{"dead-ratio=0"}};
    for (const Bytes size : {100_KiB, 600_KiB}) {
        const Reference first = program.makeBytes(size);
        std::memset(program.memory.bytesAt(first) + 16, 0xFF, (size - 16_B).count());
        program.collect(Reach::Full);
        const std::byte* const second = program.memory.bytesAt(program.makeBytes(size));
        ASSERT_EQ(second, program.memory.bytesAt(first));
        EXPECT_EQ(std::count(second + 16, second + size.count(), std::byte{}), (size - 16_B).count());
        program.collect(Reach::Full);
    }
}

TEST(SerialSpaces, TheMapShowsThemToScale) {
    Program program;
    program.keep(32_KiB);
    program.collect(Reach::Young);
    program.keep(129_KiB);
    const MapStrip strip = program.heap.collector().map().at(0);
    const auto cells = [&](Space space, std::uint8_t fill) {
        return std::ranges::count(strip.cells, MapStrip::Cell{static_cast<std::uint8_t>(space), fill});
    };
    EXPECT_EQ(strip.cellSize, 2_KiB);
    EXPECT_EQ(cells(Space::Eden, 255), 64);
    EXPECT_EQ(cells(Space::Eden, 128), 1);
    EXPECT_EQ(cells(Space::Survivor, 255), 16);
    EXPECT_EQ(cells(Space::Survivor, 0), 48);
    EXPECT_EQ(cells(Space::Old, 0), 704);
}

TEST(SerialYoung, RunsWhenEdenIsFullAndMovesWhatFramesHold) {
    Program program;
    const Reference born = program.make(program.node);
    const Slot local = program.newFrameSlot(born);
    program.makeGarbage(Program::edenSize / Program::nodeSize - 1);
    EXPECT_EQ(program.minors(), 0);
    program.makeGarbage(1);
    EXPECT_EQ(program.causeOf(0), Cause::EdenFull);
    EXPECT_NE(program.load(local), born);
    EXPECT_EQ(Bytes{program.last(Figure::FreedBytes)}, Program::edenSize - Program::nodeSize);
}

TEST(SerialYoung, ASurvivorAgesUntilTheThreshold) {
    for (const auto& [setting, threshold] :
         {std::pair{"max-tenuring=15", 15}, {"max-tenuring=2", 2}, {"max-tenuring=0", 0}}) {
        Program program{{setting}};
        const Slot kept = program.keep(1_KiB);
        for (int age = 1; age <= threshold; ++age)
            EXPECT_EQ(program.collect(Reach::Young).survivorsByAge.at(age - 1), 1_KiB);
        EXPECT_TRUE(program.isYoung(program.load(kept)));
        program.collect(Reach::Young);
        EXPECT_FALSE(program.isYoung(program.load(kept)));
        EXPECT_EQ(program.last(Figure::PromotedBytes), 1024);
    }
}

TEST(SerialYoung, TheThresholdFallsToTheAgeAtWhichSurvivorsExceedTheirTarget) {
    Program program;
    for (const std::uint64_t threshold : {15, 15, 3}) {  // Exactly half full does not exceed it.
        program.keep(16_KiB);
        program.collect(Reach::Young);
        EXPECT_EQ(program.last(Figure::TenuringThreshold), threshold);
    }
    program.collect(Reach::Young);
    EXPECT_EQ(Bytes{program.last(Figure::PromotedBytes)}, 16_KiB);
    EXPECT_EQ(program.last(Figure::TenuringThreshold), 15);

    Program stricter{{"target-survivor=10"}};
    stricter.keep(16_KiB);
    EXPECT_EQ(stricter.collect(Reach::Young).figures[Figure::TenuringThreshold], 1);
}

TEST(SerialYoung, WhatOverflowsTheSurvivorSpaceIsPromoted) {
    Program program;
    program.keepList(100_KiB);
    program.collect(Reach::Young);
    EXPECT_EQ(program.usage(Space::Survivor).used, 64_KiB);
    EXPECT_EQ(program.usage(Space::Old).used, 36_KiB);
}

TEST(SerialYoung, ACardStaysDirtyOnlyWhileItPointsAtAYoungObject) {
    Program program{{"max-tenuring=1"}};
    const Reference array = program.make(program.objects, 150'000);
    program.newStatic(array);
    const Slot deep = slotAt(addressOf(array) + 400'000_B);
    program.store(deep, program.make(program.node));
    for (const auto& [cards, remembered] : {std::pair{1, 1}, {1, 0}, {0, 0}}) {
        program.collect(Reach::Young);
        EXPECT_EQ(program.last(Figure::CardsScanned), cards);
        EXPECT_EQ(program.last(Figure::RememberedSlots), remembered);
    }
    EXPECT_EQ(typeIdOf(program.memory, program.load(deep)), program.node);
}

TEST(SerialAllocation, OnlyWhatIsLargerThanEdenOrPretenuredIsBornOld) {
    Program program;
    EXPECT_TRUE(program.isYoung(program.makeBytes(Program::edenSize)));
    EXPECT_FALSE(program.isYoung(program.makeBytes(Program::edenSize + 8_B)));
    EXPECT_TRUE(program.pauses.empty());

    Program pretenuring{{"pretenure=16k"}};
    EXPECT_TRUE(pretenuring.isYoung(pretenuring.makeBytes(16_KiB - 8_B)));
    EXPECT_FALSE(pretenuring.isYoung(pretenuring.makeBytes(16_KiB)));
}

TEST(SerialAllocation, ALargeObjectWithoutRoomBringsBothCollections) {
    Program program;
    program.makeBytes(600_KiB);
    EXPECT_TRUE(program.makeBytes(600_KiB));
    EXPECT_EQ(program.minors(), 1);
    EXPECT_EQ(program.causeOf(1), Cause::NoRoom);
}

TEST(SerialAllocation, MemoryRunsOutOnlyWhenEverySpaceButOneIsFull) {
    Program program;
    const Slot list = program.newStatic();
    EXPECT_FALSE(program.prepend(list, 2_MiB / Program::nodeSize));
    EXPECT_EQ(program.causeOf(program.pauses.size() - 1), Cause::LastDitch);
    EXPECT_EQ(totalUsed(program.pauses.back().after), 2_MiB - 64_KiB - 450_KiB);

    program.store(list, {});
    EXPECT_TRUE(program.prepend(list, 20'000));
    EXPECT_EQ(program.pauses.back().reach, Reach::Young);
}

TEST(SerialFull, RunsInsteadOfAYoungCollectionThatMightNotFit) {
    Program program{{"max-tenuring=0"}};
    for (int turn = 0; turn < 4; ++turn) {
        const Slot batch = program.keep(300_KiB);
        program.runUntilPause();
        program.store(batch, {});
    }
    EXPECT_EQ(program.minors(), 3);
    EXPECT_EQ(program.causeOf(3), Cause::PromotionUnsafe);
    EXPECT_EQ(program.usage(Space::Old).used, 300_KiB);
}

TEST(SerialFull, FollowsAPromotionFailure) {
    Program program;
    program.makeBytes(900_KiB);
    program.keepList(300_KiB);
    program.runUntilPause();
    ASSERT_EQ(program.pauses.size(), 2);
    EXPECT_EQ(Bytes{program.pauses[0].figures[Figure::StrandedBytes]}, 300_KiB - 64_KiB - 58_KiB);
    EXPECT_EQ(program.pauses[0].after[0].used, Program::edenSize);
    EXPECT_EQ(program.causeOf(1), Cause::PromotionFailed);
    EXPECT_EQ(totalUsed(program.pauses[1].after), 300_KiB);
}

TEST(SerialFull, CountsAsPromotedOnlyWhatWasYoung) {
    Program program;
    program.keep(24_B);
    program.collect(Reach::Full);
    program.keep(40_B);
    program.collect(Reach::Full);
    EXPECT_EQ(program.last(Figure::PromotedBytes), 40);
}

TEST(SerialFull, KeepsTheOrderOfObjects) {
    Program program;
    std::vector<Slot> kept;
    for (int index = 0; index < 50; ++index) {
        program.makeGarbage(index);
        kept.push_back(program.keep(24_B));
    }
    program.collect(Reach::Full);
    for (std::size_t index = 1; index < kept.size(); ++index)
        EXPECT_EQ(addressOf(program.load(kept[index])) - addressOf(program.load(kept[index - 1])), 24_B);
}

TEST(SerialFull, LeavesSmallDeadGapsExceptEveryFourthTime) {
    Program program;  // It may leave 70.4 KiB.
    const Slot small = program.keep(40_KiB);
    program.keep(1_KiB);
    const Slot tooMuch = program.keep(40_KiB);
    program.keep(1_KiB);
    program.collect(Reach::Full);
    program.store(small, {});
    program.store(tooMuch, {});
    for (const Bytes used : {42_KiB, 42_KiB, 2_KiB})
        EXPECT_EQ(totalUsed(program.collect(Reach::Full).after), used);
}

TEST(SerialPins, HoldCollectionsOffWhileAllocationSpills) {
    Program program;
    const Reference pinned = program.make(program.node);
    program.heap.collector().pin(pinned);
    program.heap.collector().pin(pinned);
    program.makeGarbage((Program::edenSize + 100_KiB) / Program::nodeSize - 1);
    EXPECT_EQ(program.usage(Space::Survivor).used, 64_KiB);
    EXPECT_EQ(program.usage(Space::Old).used, 36_KiB);

    program.heap.collector().unpin(pinned);
    program.makeGarbage(1);
    program.heap.collector().unpin(pinned);
    EXPECT_TRUE(program.pauses.empty());
    program.makeGarbage(1);
    EXPECT_EQ(program.causeOf(0), Cause::PinsReleased);
    EXPECT_EQ(Bytes{program.last(Figure::PinCostBytes)}, 100_KiB + Program::nodeSize);
    EXPECT_EQ(program.collect(Reach::Young).figures[Figure::PinCostBytes], 0);
}

TEST(SerialPins, ARequestedCollectionWaitsForTheLastOfThem) {
    for (const std::string_view stress : {"stress=off", "stress=on"}) {
        Program program{{stress}};
        const Reference pinned = program.make(program.node);
        program.pauses.clear();
        program.heap.collector().pin(pinned);
        program.heap.collector().collect(Reach::Full);
        program.makeGarbage(10);
        program.heap.collector().unpin(pinned);
        EXPECT_TRUE(program.pauses.empty());
        program.makeGarbage(1);
        ASSERT_EQ(program.pauses.size(), 1);
        EXPECT_EQ(program.pauses[0].reach, Reach::Full);
    }
}

TEST(SerialPins, HeldAgainAndAgainTheyBringFullCollectionsInTime) {
    Program program;
    for (int turn = 0; turn < 20; ++turn) {
        const Reference pinned = program.make(program.node);
        program.heap.collector().pin(pinned);
        for (int block = 0; block < 700; ++block)
            ASSERT_TRUE(program.makeBytes(1_KiB));
        program.heap.collector().unpin(pinned);
    }
    EXPECT_GT(program.minors(), program.majors());
}

TEST(SerialPins, HeldForTooLongTheyRunAHeapOfGarbageOutOfMemory) {
    Program program;
    const Reference pinned = program.make(program.node);
    program.heap.collector().pin(pinned);
    program.makeGarbage(2_MiB / Program::nodeSize);
    EXPECT_FALSE(program.make(program.node));
    program.heap.collector().unpin(pinned);
    EXPECT_TRUE(program.make(program.node));
}

}  // namespace gclab::test::serial_test
