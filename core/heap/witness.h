#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/step.h"
#include "core/heap/address.h"

namespace gclab {

struct Pause;

/// Hears what a collector does to each object, so that a run can be shown a step at a time. Most runs have
/// none: see `Heap::witness`. It is told just after each action, with addresses as they then are. A null
/// `via` means that no slot is the reason.
class Witness {
public:
    virtual ~Witness() = default;

    // Marking.

    /// White turns grey, and joins the list called `workList`. If that is empty, it turns black at once.
    virtual void marked(Reference object, Slot via, std::string_view workList) = 0;
    /// It leaves its work list and turns black. Its slots are visited next.
    virtual void scanning(Reference object) = 0;
    /// The slot leads to an object that is marked already.
    virtual void seenBefore(Reference object, Slot via) = 0;
    /// The sweep keeps it, and it turns white again.
    virtual void spared(Reference object) = 0;
    /// Every object turns white. This is no step.
    virtual void marksCleared() = 0;

    // Moving.

    /// The original forwards to the copy, and `via` points at the copy, which is grey and joins `workList`.
    virtual void copied(Reference original, Reference copy, Slot via, std::string_view workList) = 0;
    /// Why the next copy goes to the old space, where the collector has a choice. This is no step.
    virtual void promoting(Why /*why*/) {}
    /// The slot pointed at `original`, and now points at where that object has gone, or is going.
    virtual void redirected(Slot slot, Reference original) = 0;
    /// A sliding collection has chosen the object's new place.
    virtual void planned(Reference object, Reference destination) = 0;
    virtual void slid(Reference from, Reference to) = 0;

    // Freeing. It must be told before the memory is overwritten.

    virtual void freed(Reference object, Why why) = 0;
    /// All that starts in `range` is dropped at once, originals of copies too, unless it is marked or pinned.
    virtual void abandoned(AddressRange range) = 0;

    /// Anything else that happens to one object: a pin, a count, a barrier, a reference's fate.
    virtual void did(Action action, Reference object, Slot via, Why why) = 0;
    /// What happens to a stretch of memory: a card, a region, a free block.
    virtual void did(Action action, AddressRange range, Why why) = 0;

    // The state of an algorithm that `Collector::workings` cannot see. These are no steps, so they come just
    // before the action that they belong to. They last until the pause ends, or they are set to nothing.

    virtual void point(std::string_view name, std::optional<Address> address) = 0;
    virtual void list(std::string_view name, std::span<const Reference> objects) = 0;

    // `Collection` tells of these, so a collector need not.

    virtual void pauseBegan(const Pause& /*pause*/) {}
    /// The actions since the previous phase were part of this one.
    virtual void phaseEnded(std::uint8_t /*phase*/, ModelTime /*now*/) {}
};

/// A collector's own state, for the Step page to draw. It is read after every step, in the middle of a pause
/// too.
struct Workings {
    /// A space, a region or a block, of the size that is worth drawing.
    struct Area {
        /// "from-space", "eden", "region 3".
        std::string name;
        /// Indexes `CollectorTerms::spaces`.
        std::uint8_t space = 0;
        AddressRange range;
        /// "collection set", "in reserve".
        std::string remark;
    };

    struct Pointer {
        std::string name;
        Address address;
    };

    /// A free list, or the dirty cards.
    struct Ranges {
        std::string name;
        RangeKind kind = RangeKind::Free;
        std::vector<AddressRange> ranges;
    };

    struct Objects {
        std::string name;
        std::vector<Reference> objects;
    };

    /// In the order in which they are shown. Every object lies in one.
    std::vector<Area> areas;
    std::vector<Pointer> pointers;
    std::vector<Ranges> ranges;
    std::vector<Objects> lists;
};

/// What a collector keeps for one object.
struct ObjectNotes {
    /// Of the heap slots and statics that point at it.
    std::optional<std::uint32_t> count;
    std::optional<std::uint32_t> age;
    Pinning pinning = Pinning::None;
};

}  // namespace gclab
