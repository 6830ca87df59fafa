#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/events/lifetimes.h"
#include "core/settings/units.h"

namespace gclab {

inline constexpr std::size_t maxSpaces = 4;

struct SpaceUsage {
    /// Held by objects, dead or alive.
    Bytes used;
    /// Set aside for the space.
    Bytes committed;
    bool operator==(const SpaceUsage&) const = default;
};

/// Indexed like `CollectorTerms::spaces`.
using HeapUsage = std::array<SpaceUsage, maxSpaces>;

constexpr Bytes totalUsed(const HeapUsage& usage) {
    Bytes total;
    for (const SpaceUsage& space : usage)
        total += space.used;
    return total;
}

/// One stretch of memory, in address order, cut into equal cells.
struct MapStrip {
    static constexpr std::size_t maxCells = 1024;
    static constexpr std::size_t maxPins = 4096;

    struct Cell {
        std::uint8_t space = 0;
        /// From 0 for empty to 255 for full; at least 1 if it holds anything.
        std::uint8_t fill = 0;
        bool operator==(const Cell&) const = default;
    };

    /// An object that the last collection left in place.
    struct Pin {
        /// From the start of the strip.
        Bytes offset;
        /// Indexes `RunDescription::types`.
        std::uint32_t type = 0;
        bool cemented = false;
        bool operator==(const Pin&) const = default;
    };

    std::string name;
    Bytes cellSize;
    std::vector<Cell> cells;
    std::vector<Pin> pins;
    /// If the strip is made of regions: the size of one, a multiple of the cell's or less than it.
    Bytes regionSize;
    bool operator==(const MapStrip&) const = default;
};

using HeapMap = std::vector<MapStrip>;

struct Allocated {
    std::uint64_t objects = 0;
    Bytes bytes;
    bool operator==(const Allocated&) const = default;
};

/// Accesses from native code to the arrays of one type and length.
struct NativeAccesses {
    /// Past this many cases, new ones are added up in one more, whose type is 0.
    static constexpr std::size_t maxCases = 64;

    /// Indexes `RunDescription::types`.
    std::uint32_t type = 0;
    std::uint32_t length = 0;
    std::uint64_t copies = 0;
    std::uint64_t pins = 0;
    /// Out and back.
    Bytes copied;
    /// Of getting and releasing them.
    ModelTime time{};
    bool operator==(const NativeAccesses&) const = default;
};

/// The state of a run at one moment. Counts are from its start.
struct Snapshot {
    ModelTime time{};
    HeapUsage usage{};
    HeapMap map;
    /// Indexed like `RunDescription::types`.
    std::vector<Allocated> allocatedByType;
    /// How often each node was entered. Indexed like `RunDescription::nodes`.
    std::vector<std::uint64_t> nodeCounts;
    /// In the order of their first access.
    std::vector<NativeAccesses> nativeAccesses;
    Lifetimes lifetimes;
    bool operator==(const Snapshot&) const = default;
};

}  // namespace gclab
