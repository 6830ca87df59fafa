#include "core/collectors/g1/regions.h"

#include <algorithm>
#include <bit>

#include "core/collectors/parts/zeroing.h"

namespace gclab::g1 {

Regions::Regions(Heap& heap, Geometry geometry)
    : heap_{heap},
      geometry_{geometry},
      shift_{std::countr_zero(geometry.regionSize.count())},
      firstIndex_{geometry.regionsFor(heap.collectedArea().start - Address{})},
      all_(geometry.regionCount - geometry.archiveRegions),
      roles_{firstIndex_ + all_.size()},
      objectStarts_{heap.collectedArea().end(), geometry.cards},
      marks_{heap.collectedArea().end()} {
    for (std::size_t index = 0; index < all_.size(); ++index) {
        const Address bottom = Address{} + geometry.regionSize * (firstIndex_ + index);
        all_[index] = {.bottom = bottom,
                       .top = bottom,
                       .end = bottom + geometry.regionSize,
                       .topAtSnapshot = bottom,
                       .highWater = bottom};
        free_.insert(free_.end(), index);
    }
    tenuredEnd_ = all_.front().bottom;
}

RegionList Regions::in(Space space) {
    RegionList found;
    for (auto region = all_.begin(); found.size() < counts_[space]; ++region)
        if (region->space == space)
            found.push_back(&*region);
    return found;
}

Reference Regions::humongousObjectOf(const Region& region) const {
    return objectStarts_.contains(objectAt(region.bottom)) ? objectAt(region.bottom) : Reference{};
}

Bytes Regions::unusedEnds() const {
    const SpaceUsage old = usage(Space::Old);
    const SpaceUsage humongous = usage(Space::Humongous);
    return old.committed - old.used + humongous.committed - humongous.used -
           (filling ? filling->room() : 0_B);
}

Region* Regions::take(Space space) {
    if (free_.empty())
        return nullptr;
    Region& region = all_[space == Space::Old ? *free_.begin() : *free_.rbegin()];
    enter(region, space);
    return &region;
}

Reference Regions::allocateHumongous(Bytes size) {
    const std::size_t length = geometry_.regionsFor(size);
    if (length > free_.size())
        return {};
    const auto run = std::ranges::search_n(all_.begin() + static_cast<std::ptrdiff_t>(*free_.begin()),
                                           all_.end(), static_cast<std::ptrdiff_t>(length),
                                           std::optional<Space>{}, {}, &Region::space);
    if (run.empty())
        return {};
    const Address start = run.front().bottom;
    for (Region& region : run) {
        const Address top = std::min(region.end, start + size);
        enter(region, Space::Humongous);
        zero(region, AddressRange::between(region.bottom, top));
        setTop(region, top);
    }
    objectStarts_.add(objectAt(start), size);
    return objectAt(start);
}

void Regions::setTop(Region& region, Address top) {
    used_[*region.space] += top - region.bottom;
    used_[*region.space] -= region.used();
    region.top = top;
    region.highWater = std::max(region.highWater, top);
}

void Regions::zero(const Region& region, AddressRange part) {
    zeroBelow(heap_.memory(), part, region.highWater);
}

void Regions::tenure(Region& region) {
    if (region.space)
        leave(region);
    enter(region, Space::Old);
}

void Regions::free(Region& region) {
    const AddressRange contents = region.contents();
    vacate(region);
    heap_.abandon(contents);
}

void Regions::vacate(Region& region) {
    leave(region);
    region.top = region.bottom;
    free_.insert(indexOf(region.bottom));
    while (tenuredRange().size > 0_B && !all_[indexOf(tenuredEnd_) - 1].isTenured())
        tenuredEnd_ = all_[indexOf(tenuredEnd_) - 1].bottom;
}

void Regions::freeHumongous(Reference object, Why why) {
    if (heap_.witness())
        heap_.witness()->freed(object, why);
    marks_.clear(object);
    std::size_t index = indexOf(object);
    do
        free(all_[index++]);
    while (index < all_.size() && all_[index].space == Space::Humongous && !humongousObjectOf(all_[index]));
}

void Regions::enter(Region& region, Space space) {
    free_.erase(indexOf(region.bottom));
    region.space = space;
    ++counts_[space];
    used_[space] += region.used();
    roles()[region.bottom] = region.isYoung() ? Role::Young : Role::Untracked;
    if (region.isTenured())
        tenuredEnd_ = std::max(tenuredEnd_, region.end);
}

void Regions::leave(Region& region) {
    if (region.isTenured())
        objectStarts_.clear(region.contents());
    --counts_[*region.space];
    used_[*region.space] -= region.used();
    roles()[region.bottom] = Role::Outside;
    if (filling == &region)
        filling = nullptr;
    region.space.reset();
    region.topAtSnapshot = region.bottom;
    region.marked = region.survived = 0_B;
}

}  // namespace gclab::g1
