#include "core/collectors/sgen/nursery.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <utility>

#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::sgen {
namespace {

Address startOfPin(const PinnedObject& object) {
    return object.extent.start;
}

}  // namespace

Nursery::Nursery(const Heap& heap, AddressRange range, const Scale& scale, AllocationBuffer& buffer)
    : heap_{heap}, range_{range}, scale_{scale}, buffer_{buffer} {
    rebuild({});
}

Reference Nursery::allocate(Bytes size) {
    if (buffer_.cursor + size <= buffer_.limit)
        return objectAt(std::exchange(buffer_.cursor, buffer_.cursor + size));
    if (bypassesTlab(size))
        return canHold(size) ? objectAt(cut(size)) : Reference{};

    dropTlab();
    if (!canHold(size))
        return {};
    const Bytes length = std::min(scale_.tlabSize, fragments_.largest());
    const Address start = cut(length);
    tlabEnd_ = start + length;
    // In SGen, every object but the first must end strictly before the TLAB does.
    buffer_ = {.cursor = start + size, .limit = start + std::max(size, length - objectAlignment)};
    return objectAt(start);
}

Address Nursery::cut(Bytes size) {
    const Address start = fragments_.cut(size);
    std::memset(heap_.memory().bytesAt(start), 0, size.count());
    used_ += size;
    return start;
}

void Nursery::dropTlab() {
    used_ -= restOfTlab().size;
    buffer_ = {};
    tlabEnd_ = {};
}

Bytes Nursery::rebuild(std::vector<PinnedObject> pinned) {
    if (heap_.verifies())
        poisonAllBut(pinned);
    dropTlab();
    pinned_ = std::move(pinned);
    used_ = 0_B;

    std::vector<AddressRange> gaps;
    gaps.reserve(pinned_.size() + 1);
    Address gap = range_.start;
    for (const PinnedObject& object : pinned_) {
        gaps.push_back(AddressRange::between(gap, object.extent.start));
        gap = object.extent.end();
        used_ += object.extent.size;
    }
    gaps.push_back(AddressRange::between(gap, range_.end()));
    fragments_.reset(gaps);

    Bytes lost = used_;
    for (const AddressRange& unpinned : gaps)
        lost += unpinned.size < scale_.tolerableWaste ? unpinned.size : 0_B;
    return lost;
}

void Nursery::poisonAllBut(std::span<const PinnedObject> survivors) const {
    const auto poisonAround = [&](AddressRange used) {
        Address from = used.start;
        for (auto survivor = std::ranges::lower_bound(survivors, from, {}, startOfPin);
             survivor != survivors.end() && used.contains(survivor->extent.start); ++survivor) {
            heap_.poison(AddressRange::between(from, survivor->extent.start));
            from = survivor->extent.end();
        }
        heap_.poison(AddressRange::between(from, used.end()));
    };
    for (const PinnedObject& object : pinned_)
        poisonAround(object.extent);
    for (const FragmentList::Fragment& fragment : fragments_.fragments())
        poisonAround(AddressRange::between(fragment.start, fragment.next));
}

bool Nursery::isAllocated(Reference object) const {
    const Address start = addressOf(object);
    if (std::ranges::binary_search(pinned_, start, {}, startOfPin))
        return true;
    const auto fragments = fragments_.fragments();
    const auto after = std::ranges::upper_bound(fragments, start, {}, &FragmentList::Fragment::start);
    return after != fragments.begin() && start < std::prev(after)->next && !restOfTlab().contains(object);
}

Occupancy Nursery::occupancy() const {
    Occupancy occupancy{range_.start, std::max(range_.size / MapStrip::maxCells, objectAlignment)};
    for (const PinnedObject& object : pinned_)
        occupancy.add(object.extent);
    for (const FragmentList::Fragment& fragment : fragments_.fragments())
        occupancy.add(AddressRange::between(fragment.start, fragment.next));
    if (tlabEnd_)
        occupancy.remove(restOfTlab());
    return occupancy;
}

void Nursery::describe(Workings& workings) const {
    Workings::Ranges free{.name = "fragments"};
    for (const FragmentList::Fragment& fragment : fragments_.fragments()) {
        if (fragment.end - fragment.next >= scale_.tolerableWaste)
            free.ranges.push_back(AddressRange::between(fragment.next, fragment.end));
    }
    workings.areas.push_back(
        {.name = "nursery", .space = static_cast<std::uint8_t>(Space::Nursery), .range = range_});
    workings.ranges.push_back(std::move(free));
    if (tlabEnd_)
        workings.pointers.push_back({"free", buffer_.cursor});
}

}  // namespace gclab::sgen
