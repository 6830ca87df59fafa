#include "core/collectors/parts/occupancy.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace gclab {

void Occupancy::set(Address stretch, Bytes used) {
    std::uint32_t& entry = usedIn((stretch - start_) / grain_);
    total_ = total_ + used - Bytes{entry};
    entry = static_cast<std::uint32_t>(used.count());
}

MapStrip Occupancy::draw(std::string name, std::uint8_t space, Bytes span) const {
    const std::size_t stretches = std::bit_ceil(std::max<std::size_t>(span / grain_, used_.size()));
    const std::size_t perCell = std::max<std::size_t>(stretches / MapStrip::maxCells, 1);
    MapStrip strip{.name = std::move(name), .cellSize = grain_ * perCell};
    strip.cells.resize(stretches / perCell, {.space = space});
    for (std::size_t first = 0; first < used_.size(); first += perCell) {
        const std::uint32_t* const start = &used_[first];
        const Bytes used{
            std::accumulate(start, start + std::min(perCell, used_.size() - first), std::uint64_t{})};
        strip.cells[first / perCell].fill = fillOfCell(used, strip.cellSize);
    }
    return strip;
}

void Occupancy::change(AddressRange range, int sign) {
    total_ = sign > 0 ? total_ + range.size : total_ - range.size;
    Address from = range.start;
    for (std::size_t stretch = (from - start_) / grain_; from < range.end(); ++stretch) {
        const Address to = std::min(range.end(), start_ + grain_ * (stretch + 1));
        const auto amount = static_cast<std::uint32_t>((to - from).count());
        usedIn(stretch) += sign > 0 ? amount : -amount;
        from = to;
    }
}

std::uint32_t& Occupancy::usedIn(std::size_t stretch) {
    if (stretch >= used_.size())
        used_.resize(stretch + 1);
    return used_[stretch];
}

}  // namespace gclab
