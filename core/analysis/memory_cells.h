#pragma once

#include <cstdint>
#include <vector>

#include "core/events/run_description.h"
#include "core/events/snapshot.h"

namespace gclab {

/// A stretch of a heap map, as small as there is room to draw.
struct MapTile {
    /// From the start of the strip.
    Bytes offset;
    Bytes size;
    /// That of its fullest cell.
    std::uint8_t space = 0;
    /// From 0 to 1.
    double fill = 0;
    /// Objects left in place, and those of them that are cemented.
    std::uint32_t pinned = 0;
    std::uint32_t cemented = 0;
    /// The type of one of those objects.
    std::uint32_t pinnedType = 0;
};

/// One tile for each cell, or `limit` tiles that share the cells out evenly.
std::vector<MapTile> tilesOf(const MapStrip& strip, std::size_t limit);

enum class Word : std::uint8_t { Header, Data, Reference };

/// An object, a word to a cell. If that would take more than `limit` cells, each stands for several words,
/// and is a Reference if any of them is.
struct ObjectWords {
    /// A whole object, or what comes before an array's elements.
    std::vector<Word> fixed;
    /// One element, for an array or a string.
    std::vector<Word> element;
    std::uint64_t wordsPerCell = 1;
};

/// `limit` is at least 3.
ObjectWords wordsOf(const TypeDescription& type, std::size_t limit);

}  // namespace gclab
