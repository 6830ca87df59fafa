#pragma once

#include <array>
#include <span>

#include "core/collectors/parts/bump_space.h"
#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/compactor.h"
#include "core/collectors/parts/object_starts.h"
#include "core/collectors/serial/geometry.h"
#include "core/heap/collection.h"

namespace gclab::serial {

/// Eden, two survivor spaces and the old space, in that order in memory. The program bumps through eden by
/// itself, so between collections eden's top is the buffer's cursor.
class Spaces {
public:
    Spaces(const Heap& heap, const Geometry& geometry, AllocationBuffer& buffer);

    AddressRange young() const { return AddressRange::between(eden_.range.start, old_.range.start); }
    BumpSpace eden() const { return {eden_.range, buffer_.cursor}; }
    /// Holds the last collection's survivors.
    const BumpSpace& from() const { return from_; }
    /// Empty between collections, unless survivors fitted nowhere else.
    BumpSpace& to() { return to_; }
    const BumpSpace& to() const { return to_; }
    const BumpSpace& old() const { return old_; }
    Bytes youngUsed() const { return eden().used().size + from_.used().size + to_.used().size; }
    CardTable& cards() { return cards_; }
    const CardTable& cards() const { return cards_; }

    // For the program: zeroed room, or null.
    Reference allocateInEden(Bytes size);
    Reference allocateInFrom(Bytes size);
    Reference allocateInOld(Bytes size);

    /// Room in the old space that is not zeroed, or null.
    Reference promote(Bytes size) {
        const Reference copy = old_.allocate(size);
        if (copy)
            starts_.add(copy, size);
        return copy;
    }

    /// Cleans the dirty cards, and says what is on them.
    std::span<const CardContents> takeDirtyCards(Collection& collection);
    /// Once every survivor has been copied out of eden and from-space.
    void emptyEdenAndFrom();
    void swapSurvivors() { std::swap(from_, to_); }

    /// In the order in which a full collection fills them.
    using Compacted = std::array<CompactedSpace, 4>;
    Compacted forCompaction(Bytes deadAllowance);
    /// HotSpot has no bitmap of marks, and steps from each dead object to the next.
    void countDeadObjects(const ObjectBitmap& marks, Collection& collection) const;
    void adopt(const Compacted& compacted);

    bool isAllocated(Reference object) const;
    HeapUsage usage() const;
    /// As HotSpot logs it: without the survivor space that is kept empty.
    Bytes capacity() const { return geometry_.total() - geometry_.survivor; }
    /// One strip, so that the spaces are to scale.
    HeapMap map() const;
    Workings workings(unsigned tenuringThreshold) const;

private:
    void noteHighWater();

    const Heap& heap_;
    Geometry geometry_;
    AllocationBuffer& buffer_;
    BumpSpace eden_;
    BumpSpace from_;
    BumpSpace to_;
    BumpSpace old_;
    /// The highest that these two spaces' tops had been before they were last lowered.
    Address edenHighWater_;
    Address oldHighWater_;
    CardTable cards_;
    ObjectStarts starts_;
};

}  // namespace gclab::serial
