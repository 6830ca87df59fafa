#pragma once

#include "core/collectors/parts/bump_space.h"
#include "core/collectors/parts/free_list.h"
#include "core/collectors/parts/occupancy.h"
#include "core/heap/collection.h"

namespace gclab {

/// A space whose objects never move, and are freed one by one. Each is cut from the low end of a free block.
class FreeListSpace {
public:
    FreeListSpace(const Heap& heap, Fit fit);

    /// Zeroed room, or null.
    Reference allocate(Bytes size);
    bool isAllocated(Reference object) const { return objects_.test(object); }

    /// Within a pause, which must end with `finishFreeing`.
    void free(Reference object, Why why);
    void finishFreeing(Collection& collection);
    /// Frees the unmarked objects, in address order, and clears the marks of the others.
    void sweep(ObjectBitmap& marks, Collection& collection);

    /// No object has ever lain above this.
    Address highWater() const { return highWater_; }
    SpaceUsage usage() const { return {used_, range_.size}; }
    MapStrip draw() const;
    /// The whole space, its free list and, under next fit, the rover.
    Workings workings() const;

private:
    bool openBlockFor(Bytes size);
    void closeBlock();
    void listDeadRun();

    const Heap& heap_;
    AddressRange range_;
    Fit fit_;
    FreeList freeList_;
    ObjectBitmap objects_;
    Occupancy occupancy_;
    Bytes used_;
    Address highWater_;

    // Two short cuts, which change no answer. The block last chosen stays off the list for as long as a
    // search would choose it again, and dead objects that lie side by side join the list as one.
    BumpSpace open_;
    /// The smallest request that has chosen the open block.
    Bytes openedFor_;
    AddressRange deadRun_;
};

}  // namespace gclab
