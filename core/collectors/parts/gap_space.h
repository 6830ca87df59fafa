#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/collectors/parts/bump_space.h"
#include "core/heap/heap.h"

namespace gclab {

/// A bump space that steps over the objects that could not be moved out of its way. With none of those, it is
/// a single gap, and `top` is the textbook's `free` pointer.
class GapSpace {
public:
    GapSpace(Heap& heap, AddressRange range);

    AddressRange range() const { return range_; }
    Address top() const { return buffer_ ? buffer_->cursor : gaps_[current_].top; }
    /// In address order, and never none. The tops are stale while the program's buffer is lent.
    std::span<const BumpSpace> gaps() const { return gaps_; }

    /// Room that is not zeroed, or null. It never goes back to an earlier gap.
    Reference allocate(Bytes size) {
        const Reference object = gaps_[current_].allocate(size);
        return object ? object : allocateFurtherOn(size);
    }
    /// Zeroed room, or null. The program may then bump on through `buffer`, until `takeBack`.
    Reference allocateAndLend(Bytes size, AllocationBuffer& buffer);
    void takeBack();

    /// Makes all of it free but `occupied`, which is in address order.
    void keepOnly(std::span<const AddressRange> occupied);
    /// Makes these free, and nothing else. They are in address order.
    void setGaps(std::span<const AddressRange> gaps);
    /// Makes these free as well.
    void release(std::span<const AddressRange> objects);
    /// For an empty space that is kept in reserve: the host keeps only what the next copies are likely to
    /// need.
    void returnToHost();

    /// Where the last object ends.
    Address usedEnd() const;
    bool isAllocated(Reference object) const;
    SpaceUsage usage() const;
    /// The free room that lies before an object.
    Bytes fragmented() const;
    MapStrip draw(std::string name, std::uint8_t space) const;

private:
    Reference allocateFurtherOn(Bytes size);
    AddressRange freePartOf(const BumpSpace& gap) const;
    std::vector<AddressRange> freeParts() const;

    Heap& heap_;
    AddressRange range_;
    std::vector<BumpSpace> gaps_;
    std::size_t current_ = 0;
    AllocationBuffer* buffer_ = nullptr;
    /// Memory above this was never used before the gaps were set, and so is zero already.
    Address highWater_;
};

}  // namespace gclab
