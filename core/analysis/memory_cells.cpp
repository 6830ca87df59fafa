#include "core/analysis/memory_cells.h"

#include <algorithm>
#include <span>

namespace gclab {

std::vector<MapTile> tilesOf(const MapStrip& strip, std::size_t limit) {
    constexpr double fullCell = 255;
    const std::size_t count = std::min(strip.cells.size(), limit);
    std::vector<MapTile> tiles(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = index * strip.cells.size() / count;
        const auto cells =
            std::span{strip.cells}.subspan(first, (index + 1) * strip.cells.size() / count - first);
        MapTile& tile = tiles[index];
        tile.offset = strip.cellSize * first;
        tile.size = strip.cellSize * cells.size();
        tile.space = std::ranges::max_element(cells, {}, &MapStrip::Cell::fill)->space;
        for (const MapStrip::Cell& cell : cells)
            tile.fill += cell.fill / fullCell / static_cast<double>(cells.size());
    }
    for (const MapStrip::Pin& pin : strip.pins) {
        const auto after = std::ranges::upper_bound(tiles, pin.offset, {}, &MapTile::offset);
        if (after == tiles.begin())
            continue;
        MapTile& tile = *(after - 1);
        ++tile.pinned;
        tile.cemented += pin.cemented ? 1 : 0;
        tile.pinnedType = pin.type;
    }
    return tiles;
}

ObjectWords wordsOf(const TypeDescription& type, std::size_t limit) {
    const auto cellsIn = [](Bytes size, Bytes cell) { return size.roundedUpTo(cell) / cell; };
    Bytes cell = type.referenceSize;
    while (cellsIn(type.size, cell) + cellsIn(type.elementSize, cell) > limit)
        cell = cell * 2;

    ObjectWords words{.fixed = std::vector(cellsIn(type.size, cell), Word::Data),
                      .element = std::vector(cellsIn(type.elementSize, cell), Word::Data),
                      .wordsPerCell = cell / type.referenceSize};
    std::fill_n(words.fixed.begin(),
                std::min<std::size_t>(cellsIn(type.headerSize, cell), words.fixed.size()), Word::Header);
    std::vector<Word>& holder = words.element.empty() ? words.fixed : words.element;
    for (const Bytes offset : type.referenceOffsets)
        holder.at(offset / cell) = Word::Reference;
    return words;
}

}  // namespace gclab
