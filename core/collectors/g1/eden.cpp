#include "core/collectors/g1/eden.h"

#include <algorithm>
#include <utility>

namespace gclab::g1 {
namespace {

/// Memory is zeroed this far ahead of the program, so that it is still in the host's cache when it is used.
constexpr Bytes bufferSize = 8_KiB;

bool fits(Bytes size, const Region* region) {
    return region != nullptr && size <= region->room();
}

}  // namespace

Reference Eden::allocate(Bytes size) {
    emptyBuffer();
    if (fits(size, spare_))
        open(std::exchange(spare_, current_));
    if (!fits(size, current_))
        return {};
    const Address start = current_->top;
    buffer_ = {.cursor = start + size, .limit = std::min(current_->end, start + size + bufferSize)};
    regions_.zero(*current_, AddressRange::between(start, buffer_.limit));
    return objectAt(start);
}

bool Eden::grow() {
    Region* const region = regions_.take(Space::Eden);
    if (!region)
        return false;
    emptyBuffer();
    if (!spare_ || current_->room() > spare_->room())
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
    std::ranges::reverse(taken_);
    return std::exchange(taken_, {});
}

Bytes Eden::used() const {
    return regions_.usage(Space::Eden).used + (current_ ? buffer_.cursor - current_->top : 0_B);
}

void Eden::open(Region* region) {
    current_ = region;
    buffer_ = {.cursor = region->top, .limit = region->top};
}

}  // namespace gclab::g1
