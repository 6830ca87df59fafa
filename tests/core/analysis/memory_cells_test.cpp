#include "core/analysis/memory_cells.h"

#include <gtest/gtest.h>

namespace gclab {
namespace {

TEST(MapTiles, KeepEveryByteAndPinAtAnySize) {
    MapStrip strip{.cellSize = 100_B, .pins = {{0_B, 1, false}, {50_B, 1, true}, {9'999_B, 2, false}}};
    double filled = 0;
    for (int cell = 0; cell < 100; ++cell) {
        strip.cells.push_back({.fill = static_cast<std::uint8_t>(cell * 37 % 256)});
        filled += 100.0 * strip.cells.back().fill / 255;
    }
    for (const std::size_t limit : {2, 7, 100, 1000}) {
        const auto tiles = tilesOf(strip, limit);
        ASSERT_EQ(tiles.size(), std::min<std::size_t>(limit, 100));
        Bytes next;
        double tiled = 0;
        for (const MapTile& tile : tiles) {
            EXPECT_EQ(tile.offset, next);
            next += tile.size;
            tiled += tile.fill * static_cast<double>(tile.size.count());
        }
        EXPECT_EQ(next, 10'000_B);
        EXPECT_NEAR(tiled, filled, 1e-6);
        EXPECT_EQ(tiles.front().pinned, 2);
        EXPECT_EQ(tiles.front().cemented, 1);
        EXPECT_EQ(tiles.back().pinnedType, 2);
    }
}

TEST(ObjectWords, ShowTheHeaderAndEachReference) {
    using enum Word;
    const TypeDescription node{
        .headerSize = 16_B, .size = 36_B, .referenceSize = 8_B, .referenceOffsets = {24_B}};
    EXPECT_EQ(wordsOf(node, 50).fixed, (std::vector{Header, Header, Data, Reference, Data}));
    EXPECT_EQ(wordsOf(node, 3).fixed, (std::vector{Header, Reference, Data}));
    EXPECT_EQ(wordsOf(node, 3).wordsPerCell, 2);

    const TypeDescription array{.headerSize = 16_B,
                                .size = 32_B,
                                .elementSize = 16_B,
                                .referenceSize = 8_B,
                                .referenceOffsets = {8_B}};
    EXPECT_EQ(wordsOf(array, 50).fixed, (std::vector{Header, Header, Data, Data}));
    EXPECT_EQ(wordsOf(array, 50).element, (std::vector{Data, Reference}));
}

}  // namespace
}  // namespace gclab
