#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/parts/bump_space.h"
#include "core/collectors/parts/object_bitmap.h"
#include "core/collectors/parts/object_starts.h"
#include "core/heap/collection.h"
#include "core/heap/slot_format.h"

namespace gclab {

/// A space or a region, as a sliding collection treats it.
struct CompactedSpace {
    /// It starts on a card's boundary. `Compactor::slide` lowers or raises the top.
    BumpSpace space;
    /// If not, its objects stay where they are, its top too, and nothing is moved in.
    bool movable = true;
    /// Dead gaps at its start stay in place for as long as they add up to no more than this.
    Bytes deadAllowance{};
    /// If given, it is told afresh where the objects in the space start.
    ObjectStarts* starts = nullptr;
    /// What `Compactor::plan` moves in from other spaces.
    Bytes received{};
    /// In address order. These stay where they are, and `Compactor::plan` lists the `gaps` before them. Only
    /// the first space may have any.
    std::span<const Reference> pinned{};
    std::vector<AddressRange> gaps{};
};

/// Slides marked objects towards the first of a list of spaces, and keeps their order. These are the three
/// passes of the Lisp 2 collector (Knuth, 1968): `plan`, `adjust`, `slide`. In between, an object's new
/// address is kept in the collector's half of its header, so slots are narrow and ages are lost.
class Compactor {
public:
    /// Every marked object must start in one of `spaces`. Each pass counts its work in `collection`.
    Compactor(const Heap& heap, Collection& collection, ObjectBitmap& marks,
              std::span<CompactedSpace> spaces);

    /// Gives each marked object its new address.
    void plan();
    /// Points the roots, and the slots of every marked object, at the new addresses.
    void adjust();
    /// Moves the objects, sets the tops, and clears the marks.
    void slide();

private:
    /// Where a marked object is going. Null and immortal objects stay.
    Reference destinationOf(Reference object) const {
        return collected_.contains(object) ? memory_.load<NarrowSlots>(slotAt(addressOf(object))) : object;
    }

    template <class Visit>
    void forEachMarked(const BumpSpace& space, Visit visit) const;
    const Descriptor& descriptorOf(Reference object) const;
    // The passes are compiled twice, so that an unwatched one does not even test for a witness.
    template <bool Watched>
    [[gnu::flatten]] void planSpace(std::size_t index);
    Reference nextPlaceFor(Bytes size);
    void tellPlanned(Reference object) const;
    void adjustSlot(Slot slot) const;
    void adjustAndTell(Slot slot) const;
    template <class Visit>
    [[gnu::flatten]] void forEachMarkedSlot(Visit visit);
    template <bool Watched>
    [[gnu::flatten]] void slideSpace(const CompactedSpace& source, std::size_t& target);

    const Heap& heap_;
    Witness* witness_;
    Memory memory_;
    AddressRange collected_;
    const Descriptor* descriptors_;
    Collection& collection_;
    ObjectBitmap& marks_;
    std::span<CompactedSpace> spaces_;
    /// The spaces as they will be.
    std::vector<BumpSpace> planned_;
    /// The one that is being filled.
    std::size_t filling_ = 0;
};

}  // namespace gclab
