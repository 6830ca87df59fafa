#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/events/snapshot.h"
#include "core/heap/address.h"

namespace gclab {

/// For `MapStrip::Cell::fill`.
inline std::uint8_t fillOfCell(Bytes used, Bytes cellSize) {
    return static_cast<std::uint8_t>((used * 255).roundedUpTo(cellSize) / cellSize);
}

/// How full each stretch of a space is, so that its map can be drawn without a look at any object.
class Occupancy {
public:
    /// `grain`, the size of a stretch, is a power of two.
    Occupancy(Address start, Bytes grain) : start_{start}, grain_{grain} {}

    void add(AddressRange range) { change(range, +1); }
    void remove(AddressRange range) { change(range, -1); }
    /// Replaces the figure for the stretch that begins at `stretch`.
    void set(Address stretch, Bytes used);

    Bytes total() const { return total_; }

    /// Shows at least `span`, doubled until it covers all that has ever been used.
    MapStrip draw(std::string name, std::uint8_t space, Bytes span) const;

private:
    void change(AddressRange range, int sign);
    std::uint32_t& usedIn(std::size_t stretch);

    Address start_;
    Bytes grain_;
    std::vector<std::uint32_t> used_;
    Bytes total_;
};

}  // namespace gclab
