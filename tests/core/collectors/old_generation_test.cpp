#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/core/collectors/sgen_fixture.h"

namespace gclab::test {
namespace {

constexpr std::uint64_t nodesPerBlock = 502;

/// Makes ten blocks of old nodes, and drops all but every `stride`-th.
Slot thinOutTenBlocks(Mutator& program, std::uint32_t stride) {
    const Reference array = program.make(program.objects, 10 * nodesPerBlock);
    const Slot root = program.newStatic(array);
    for (std::uint32_t index = 0; index < 10 * nodesPerBlock; ++index)
        program.store(Mutator::element(array, index), program.make(program.node));
    program.collect(Reach::Young);
    for (std::uint32_t index = 0; index < 10 * nodesPerBlock; ++index)
        if (index % stride != 0)
            program.store(Mutator::element(array, index), {});
    program.collect(Reach::Full);
    return root;
}

Bytes residentMemory() {
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
    std::ifstream{"/proc/self/statm"} >> mapped >> resident;
    return Bytes{resident * sysconf(_SC_PAGESIZE)};
}

TEST(Blocks, HoldAsManyCellsAsMonos) {
    struct Case {
        Bytes size;
        Bytes cell;
        std::uint64_t perBlock;
    };
    for (const auto [size, cell, perBlock] : {Case{32_B, 32_B, 502},
                                              {72_B, 80_B, 201},
                                              {136_B, 160_B, 100},
                                              {400_B, 408_B, 39},
                                              {8000_B, 8000_B, 2}}) {
        Mutator program;
        for (std::uint64_t count = 0; count < perBlock; ++count)
            program.newStatic(program.make(program.bytes, size.count() - 32));
        program.collect(Reach::Young);
        EXPECT_EQ(usageOf(program, Space::Major), (SpaceUsage{cell * perBlock, 16_KiB}));
        program.newStatic(program.make(program.bytes, size.count() - 32));
        program.collect(Reach::Young);
        EXPECT_EQ(usageOf(program, Space::Major).committed, 32_KiB);
    }
}

TEST(Blocks, ObjectsWithAndWithoutReferencesDoNotShareOne) {
    Mutator program;
    program.newStatic(program.make(program.node));
    program.newStatic(program.make(program.bytes, 0));
    program.collect(Reach::Young);
    EXPECT_EQ(usageOf(program, Space::Major), (SpaceUsage{64_B, 32_KiB}));
}

TEST(Blocks, HolesAreFilledBeforeABlockIsAdded) {
    Mutator program;
    thinOutTenBlocks(program, 2);
    program.prepend(program.newStatic(), 5 * nodesPerBlock);
    program.collect(Reach::Young);
    EXPECT_EQ(usageOf(program, Space::Major), (SpaceUsage{32_B * nodesPerBlock * 10, 160_KiB}));
}

TEST(Blocks, TheCollectionAfterASparseSweepCompacts) {
    Mutator program;
    thinOutTenBlocks(program, 5);
    EXPECT_EQ(usageOf(program, Space::Major).committed, 160_KiB);
    const Figures figures = program.collect(Reach::Full).figures;
    EXPECT_EQ(usageOf(program, Space::Major), (SpaceUsage{32_B * nodesPerBlock * 2, 32_KiB}));
    EXPECT_EQ(figures[Figure::FreedBytes], 0);
    EXPECT_EQ(figures[Figure::PromotedBytes], 0);
}

TEST(Blocks, ABlockThatAFramePointsIntoIsNotEvacuated) {
    Mutator program;
    const Reference array = program.load(thinOutTenBlocks(program, 5));
    for (std::uint32_t index = 5; index < 10 * nodesPerBlock; index += 500)
        program.newFrameSlot(program.load(Mutator::element(array, index)));
    program.collect(Reach::Full);
    EXPECT_EQ(usageOf(program, Space::Major).committed, 160_KiB);
}

TEST(LargeObjects, StartAbove8000Bytes) {
    Mutator program;
    EXPECT_TRUE(program.isYoung(program.make(program.bytes, 7968)));
    EXPECT_FALSE(program.isYoung(program.make(program.bytes, 7969)));
    EXPECT_EQ(usageOf(program, Space::Large), (SpaceUsage{8008_B, 1_MiB}));
}

TEST(LargeObjects, ShareASectionUpTo255ChunksAndThenGetTheirOwnPages) {
    Mutator program;
    program.make(program.bytes, 1'044'456 - 32);
    EXPECT_EQ(usageOf(program, Space::Large).committed, 1_MiB);
    program.make(program.bytes, 1'100'000);
    EXPECT_EQ(usageOf(program, Space::Large).committed, 1_MiB + 4_KiB * 269);
}

TEST(LargeObjects, TakeTimeWhenTheyNeedNewPages) {
    Mutator program;
    for (int turn = 0; turn < 2; ++turn) {
        program.make(program.bytes, 10'000);
        EXPECT_EQ(program.clock.now(), program.clock.costs()[Work::PageMapped] * 256);
    }
}

TEST(LargeObjects, AreFreedOnlyByAMajorCollectionAndComeBackZeroed) {
    for (const std::uint32_t length : {10'000, 3'000'000}) {
        Mutator program;
        const Reference first = program.make(program.bytes, length);
        EXPECT_EQ(program.collect(Reach::Young).figures[Figure::FreedBytes], 0);
        EXPECT_EQ(program.collect(Reach::Full).figures[Figure::FreedBytes], length + 32);
        EXPECT_EQ(usageOf(program, Space::Large), SpaceUsage{});
        ASSERT_EQ(program.make(program.bytes, length), first);
        const std::byte* const elements = program.memory.bytesAt(addressOf(first) + 32_B);
        EXPECT_EQ(std::count(elements, elements + length, std::byte{0}), length);
    }
}

// The counts in these tests are those of Mono 6.8 with major=marksweep,no-concurrent-sweep.

TEST(Allowance, AGrowingListHasMonosCounts) {
    struct Case {
        std::string_view setting;
        std::uint64_t minors;
        std::uint64_t majors;
    };
    for (const auto [setting, minors, majors] :
         {Case{"young=4m", 25, 5}, {"young=1m", 114, 9}, {"young=16m", 6, 1}, {"soft-limit=16m", 20, 10}}) {
        Mutator program{{setting}, unverified};
        program.prepend(program.newFrameSlot(), 4'000'000);
        EXPECT_EQ(program.minors(), minors) << setting;
        EXPECT_EQ(program.majors(), majors) << setting;
    }
}

TEST(Allowance, LargeGarbageHasMonosCounts) {
    for (const auto& [setting, majors] :
         {std::pair{"young=4m", 59}, {"young=1m", 238}, {"young=16m", 14}, {"soft-limit=16m", 178}}) {
        Mutator program{{setting}, unverified};
        const Slot last = program.newStatic();
        for (int turn = 0; turn < 10'000; ++turn)
            program.store(last, program.make(program.bytes, 100'000));
        EXPECT_EQ(program.minors(), 0) << setting;
        EXPECT_EQ(program.majors(), majors) << setting;
        EXPECT_EQ(causeOf(program.pauses.back()), Cause::LosOverflow);
    }
}

TEST(Allowance, IsTestedAfterAMinorCollectionOnlyIfTheProgramAskedForIt) {
    Mutator program{{"young=512k"}};
    program.make(program.bytes, 3'000'000);
    EXPECT_EQ(causeOf(program.collect(Reach::Young)), Cause::MinorAllowance);
    EXPECT_EQ(program.minors(), 1);
    EXPECT_EQ(program.majors(), 1);
}

TEST(HeapLimit, ChangesNothingUnlessItIsReached) {
    Mutator roomy{{"young=256k", "heap=32g"}, unverified};
    Mutator enough{{"young=256k", "heap=16m"}, unverified};
    for (Mutator* const program : {&roomy, &enough})
        program->prepend(program->newFrameSlot(), 200'000);
    EXPECT_GT(roomy.majors(), 0);
    EXPECT_EQ(roomy.pauses, enough.pauses);
}

TEST(HeapLimit, ASurvivorWithNoRoomIsPinnedAndAMajorCollectionFollows) {
    Mutator program{{"heap=16m"}};
    const Slot list = program.newStatic();
    EXPECT_FALSE(program.prepend(list, 1'000'000));

    const auto overflow = std::ranges::find(program.pauses, Cause::MinorOverflow, causeOf);
    ASSERT_NE(overflow, program.pauses.end());
    const Pause& minor = *std::prev(overflow);
    EXPECT_GT(minor.figures[Figure::Pinned], 0);
    EXPECT_EQ(overflow->start, minor.end());
    EXPECT_EQ(usageOf(program, Space::Major).committed, 8_MiB - 16_KiB * 34);

    program.store(list, {});
    EXPECT_TRUE(program.prepend(list, 100'000)) << "the heap recovers";
}

TEST(HeapLimit, AnObjectLargerThanTheLimitIsRefusedAfterOneMajorCollection) {
    Mutator program{{"heap=16m"}};
    EXPECT_FALSE(program.make(program.objects, 2'000'000'000));
    EXPECT_EQ(program.majors(), 1);
}

TEST(HeapLimit, MustHoldTheNursery) {
    EXPECT_NO_THROW(Mutator({"heap=16m", "young=8m"}));
    EXPECT_THAT(
        [] {
            Mutator({"heap=32m", "young=64m"});
        },
        testing::Throws<SettingError>(testing::AllOf(
            testing::Property(&SettingError::key, "young"),
            testing::Property(&SettingError::what, testing::HasSubstr("make young at most 16 MiB")))));
}

TEST(HostMemory, IsGivenBackWhenTheHeapShrinks) {
    const Bytes before = residentMemory();
    Mutator program{{}, unverified};
    for (int turn = 0; turn < 30'000; ++turn)
        program.newStatic(program.make(program.bytes, turn % 2 == 0 ? 7900 : 16'000));
    const Bytes peak = residentMemory();
    EXPECT_LT(peak, before + totalUsed(program.heap.collector().usage()) * 3 / 2);
    program.roots.statics.clear();
    program.collect(Reach::Full);
    EXPECT_LT(residentMemory(), peak - 128_MiB);
}

}  // namespace
}  // namespace gclab::test
