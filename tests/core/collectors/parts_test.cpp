#include <algorithm>
#include <random>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/fragment_list.h"
#include "core/collectors/parts/occupancy.h"
#include "core/collectors/parts/page_pool.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {
namespace {

TEST(CardTable, GivesEachDirtyCardOnceInAddressOrder) {
    CardTable cards{Address{} + 1_GiB};
    for (const std::uint64_t slot : {900'000'000, 1024, 1528, 512})
        cards.dirty(Slot{slot});
    std::vector<std::uint64_t> taken;
    Mutator program;
    Collection collection{program.heap, Reach::Young, 0};
    const auto contentsOf = [](AddressRange card) { return CardContents{.card = card}; };
    for (const CardContents& contents : cards.takeDirty(collection, contentsOf))
        taken.push_back(contents.card.start.offset());
    EXPECT_THAT(taken, testing::ElementsAre(512, 1024, 899'999'744));
    EXPECT_EQ(collection.pause().figures[Figure::CardsScanned], 3);
    EXPECT_FALSE(cards.isDirty(Slot{512}));
}

TEST(FragmentList, AgreesWithALinearSearch) {
    std::mt19937_64 random{1};
    std::vector<AddressRange> gaps;
    for (std::uint64_t gap = 1; gap <= 37; ++gap)
        gaps.push_back({Address{gap * 10'000}, Bytes{random() % 9000}});
    FragmentList fragments{512_B};
    fragments.reset(gaps);

    while (fragments.largest() > 0_B) {
        ASSERT_EQ(fragments.largest(), std::ranges::max(gaps, {}, &AddressRange::size).size);
        const Bytes size{1 + random() % fragments.largest().count()};
        AddressRange& first =
            *std::ranges::find_if(gaps, [&](AddressRange gap) { return gap.size >= std::max(size, 512_B); });
        ASSERT_EQ(fragments.cut(size), first.start);
        first = {first.start + size, first.size - size};
    }
    EXPECT_LT(std::ranges::max(gaps, {}, &AddressRange::size).size, 512_B);
}

TEST(Occupancy, DoublesItsCellsToCoverAllThatWasUsed) {
    const Address start{4096};
    Occupancy occupancy{start, 16_B};
    occupancy.add({start + 8_B, 16_B});
    EXPECT_EQ(occupancy.draw("space", 0, 64_B).cells,
              (std::vector<MapStrip::Cell>{{.fill = 128}, {.fill = 128}, {}, {}}));

    occupancy.add({start + 16_B * 3000, 1_B});
    const MapStrip strip = occupancy.draw("space", 0, 64_B);
    EXPECT_EQ(strip.cellSize, 64_B);
    EXPECT_EQ(strip.cells.size(), MapStrip::maxCells);
    EXPECT_EQ(strip.cells[750].fill, 4);
}

TEST(PagePool, KeepsToItsBudgetAndJoinsWhatComesBack) {
    Mutator program;
    MemoryBudget budget{3_MiB};
    const Address start = program.heap.collectedArea().start;
    PagePool pool{program.heap, {start, 4_MiB}, budget};
    for (int run = 0; run < 3; ++run)
        EXPECT_EQ(pool.take(1_MiB).start, start + 1_MiB * run);
    EXPECT_FALSE(pool.take(4_KiB).start);

    program.memory.write(start, 1);
    for (const int run : {0, 2, 1})
        pool.giveBack({start + 1_MiB * run, 1_MiB});
    budget.room = 4_MiB;
    const PagePool::Pages all = pool.take(4_MiB);
    EXPECT_EQ(all.start, start);
    EXPECT_TRUE(all.zeroed);
    EXPECT_EQ(program.memory.read<int>(start), 0);
}

}  // namespace
}  // namespace gclab::test
