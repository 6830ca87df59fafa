#include "core/collectors/g1/eden.h"

#include <algorithm>
#include <utility>

#include "core/collectors/parts/zeroing.h"

namespace gclab::g1 {

Reference Eden::allocate(Bytes size) {
    emptyBuffer();
    if (size <= roomIn(spare_))
        open(std::exchange(spare_, current_));
    if (size > roomIn(current_))
        return {};
    const Address start = current_->top;
    buffer_ = {.cursor = start + size, .limit = start + std::min(roomIn(current_), size + zeroedAhead)};
    regions_.zero(*current_, AddressRange::between(start, buffer_.limit));
    return objectAt(start);
}

bool Eden::grow() {
    Region* const region = regions_.take(Space::Eden);
    if (!region)
        return false;
    emptyBuffer();
    if (!spare_ || roomIn(current_) > roomIn(spare_))
        spare_ = current_;
    taken_.push_back(region);
    open(region);
    return true;
}

void Eden::emptyBuffer() {
    if (current_)
        regions_.setTop(*current_, buffer_.cursor);
    buffer_.limit = buffer_.cursor;
}

RegionList Eden::release() {
    emptyBuffer();
    current_ = spare_ = nullptr;
    withheld_ = 0_B;
    std::ranges::reverse(taken_);
    return std::exchange(taken_, {});
}

Bytes Eden::used() const {
    return regions_.usage(Space::Eden).used + (current_ ? buffer_.cursor - current_->top : 0_B);
}

Bytes Eden::roomIn(const Region* region) const {
    if (!region)
        return 0_B;
    return region->room() - (region == taken_.front() ? withheld_ : 0_B);
}

void Eden::open(Region* region) {
    current_ = region;
    buffer_ = {.cursor = region->top, .limit = region->top};
}

}  // namespace gclab::g1
