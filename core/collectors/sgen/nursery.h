#pragma once

#include <span>
#include <vector>

#include "core/collectors/parts/fragment_list.h"
#include "core/collectors/parts/occupancy.h"
#include "core/collectors/parts/pins.h"
#include "core/collectors/sgen/scale.h"
#include "core/heap/heap.h"

namespace gclab::sgen {

/// Where objects are born. A collection empties it but for the pinned objects, and the gaps between those
/// are handed out again, mostly as thread-local allocation buffers (TLABs).
class Nursery {
public:
    /// It publishes its TLAB through `buffer`.
    Nursery(const Heap& heap, AddressRange range, const Scale& scale, AllocationBuffer& buffer);

    /// Zeroed room, or null if no fragment has any.
    Reference allocate(Bytes size);
    /// How much room a request for `size` asks the nursery for: its own size, or a whole TLAB.
    Bytes demandOf(Bytes size) const { return bypassesTlab(size) ? size : scale_.tlabSize; }
    /// Whether some fragment has room for `size`.
    bool canHold(Bytes size) const { return fragments_.largest() >= size; }

    /// Frees everything but the pinned objects, which come in address order. Gives the room that is lost to
    /// them, and to the gaps between them that are too small to use.
    Bytes rebuild(std::vector<PinnedObject> pinned);

    const AddressRange& range() const { return range_; }
    std::span<const PinnedObject> pinned() const { return pinned_; }
    bool isAllocated(Reference object) const;
    SpaceUsage usage() const { return {used_ - restOfTlab().size, range_.size}; }
    Occupancy occupancy() const;
    void describe(Workings& workings) const;

private:
    AddressRange restOfTlab() const { return AddressRange::between(buffer_.cursor, tlabEnd_); }
    bool bypassesTlab(Bytes size) const {
        return size > scale_.tlabSize || restOfTlab().size > scale_.tolerableWaste;
    }
    Address cut(Bytes size);
    void dropTlab();
    void poisonAllBut(std::span<const PinnedObject> survivors) const;

    const Heap& heap_;
    AddressRange range_;
    const Scale& scale_;
    AllocationBuffer& buffer_;
    Address tlabEnd_;
    FragmentList fragments_{scale_.tolerableWaste};
    std::vector<PinnedObject> pinned_;
    /// With the whole of the current TLAB.
    Bytes used_;
};

}  // namespace gclab::sgen
