#include "core/collectors/parts/gap_space.h"

#include <algorithm>
#include <utility>

#include "core/collectors/parts/map_drawing.h"
#include "core/collectors/parts/zeroing.h"

namespace gclab {
namespace {

/// The parts of `whole` that `parts`, which are in address order, leave uncovered.
std::vector<AddressRange> complementOf(std::span<const AddressRange> parts, AddressRange whole) {
    std::vector<AddressRange> rest;
    Address from = whole.start;
    for (const AddressRange part : parts) {
        if (part.start > from)
            rest.push_back(AddressRange::between(from, part.start));
        from = part.end();
    }
    if (from < whole.end())
        rest.push_back(AddressRange::between(from, whole.end()));
    return rest;
}

}  // namespace

GapSpace::GapSpace(Heap& heap, AddressRange range)
    : heap_{heap}, range_{range}, gaps_{BumpSpace{range}}, highWater_{range.start} {}

Reference GapSpace::allocateFurtherOn(Bytes size) {
    for (std::size_t gap = current_ + 1; gap < gaps_.size(); ++gap) {
        if (const Reference object = gaps_[gap].allocate(size)) {
            current_ = gap;
            return object;
        }
    }
    return {};
}

Reference GapSpace::allocateAndLend(Bytes size, AllocationBuffer& buffer) {
    takeBack();
    const Reference object = allocate(size);
    if (!object)
        return {};
    buffer = {.cursor = top(), .limit = top() + std::min(zeroedAhead, gaps_[current_].room())};
    buffer_ = &buffer;
    zeroBelow(heap_.memory(), AddressRange::between(addressOf(object), buffer.limit), highWater_);
    return object;
}

void GapSpace::takeBack() {
    if (!buffer_)
        return;
    gaps_[current_].top = buffer_->cursor;
    *std::exchange(buffer_, nullptr) = {};
}

void GapSpace::keepOnly(std::span<const AddressRange> occupied) {
    setGaps(complementOf(occupied, range_));
}

void GapSpace::setGaps(std::span<const AddressRange> gaps) {
    const Address end = usedEnd();
    highWater_ = std::max(highWater_, end);
    gaps_.clear();
    current_ = 0;
    for (const AddressRange gap : gaps) {
        gaps_.push_back({gap});
        if (heap_.verifies() && gap.start < end)
            heap_.poison(AddressRange::between(gap.start, std::min(gap.end(), end)));
    }
    if (gaps_.empty())
        gaps_.push_back({{range_.end(), 0_B}});
}

void GapSpace::release(std::span<const AddressRange> objects) {
    std::vector<AddressRange> free = freeParts();
    std::erase_if(free, [](AddressRange part) { return part.size == 0_B; });
    free.insert(free.end(), objects.begin(), objects.end());
    std::ranges::sort(free, {}, &AddressRange::start);
    keepOnly(complementOf(free, range_));  // There and back merges the neighbours.
}

void GapSpace::returnToHost() {
    constexpr Bytes page = Reservation::hugePageSize;
    const Bytes kept = range_.size / 2 + 48_MiB;
    const Bytes start = (range_.start - Address{} + kept).roundedUpTo(page);
    const Bytes end = page * ((range_.end() - Address{}) / page);
    if (start < end)
        heap_.release({Address{} + start, end - start});
}

AddressRange GapSpace::freePartOf(const BumpSpace& gap) const {
    return AddressRange::between(&gap == &gaps_[current_] ? top() : gap.top, gap.range.end());
}

std::vector<AddressRange> GapSpace::freeParts() const {
    std::vector<AddressRange> free(gaps_.size());
    std::ranges::transform(gaps_, free.begin(), [this](const BumpSpace& gap) { return freePartOf(gap); });
    return free;
}

Address GapSpace::usedEnd() const {
    const AddressRange last = freePartOf(gaps_.back());
    return last.end() == range_.end() ? last.start : range_.end();
}

bool GapSpace::isAllocated(Reference object) const {
    const auto gap = std::ranges::upper_bound(gaps_, addressOf(object), {},
                                              [](const BumpSpace& each) { return each.range.end(); });
    return range_.contains(object) && (gap == gaps_.end() || !freePartOf(*gap).contains(object));
}

SpaceUsage GapSpace::usage() const {
    Bytes used = range_.size;
    for (const BumpSpace& gap : gaps_)
        used -= freePartOf(gap).size;
    return {used, range_.size};
}

Bytes GapSpace::fragmented() const {
    return (usedEnd() - range_.start) - usage().used;
}

MapStrip GapSpace::draw(std::string name, std::uint8_t space) const {
    Occupancy occupancy = occupancyOf(range_);
    for (const AddressRange taken : complementOf(freeParts(), range_))
        occupancy.add(taken);
    return drawWhole(occupancy, std::move(name), space, range_.size);
}

}  // namespace gclab
