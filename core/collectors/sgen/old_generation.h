#pragma once

#include <span>

#include "core/collectors/parts/block_space.h"
#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/large_object_space.h"
#include "core/collectors/sgen/allowance.h"
#include "core/collectors/sgen/scale.h"
#include "core/heap/collection.h"

namespace gclab::sgen {

/// All that only a full collection frees: the blocks and the large objects, under one limit.
class OldGeneration {
public:
    /// What a heap limit leaves for the program's old objects. Zero if that is less than one section.
    static Bytes roomUnder(Bytes limit, Bytes nurserySize, const Scale& scale);
    static Bytes addressSpaceFor(const Settings& settings);

    OldGeneration(Heap& heap, Address start, const Settings& settings);

    const Scale& scale() const { return scale_; }
    bool isLarge(Bytes size) const { return size > scale_.largestSmallObject(); }
    /// Zeroed room for an object that is born old, or null.
    Reference allocate(Bytes size, bool hasReferences);
    /// Whether the allowance is spent, or the limit leaves no room for `request`.
    bool fullCollectionIsDue(Bytes request) const;

    /// Cleans the cards, and lists what is on those that were dirty. Promotions will not change the list.
    std::span<const CardContents> takeDirtyCards(Collection& collection);
    void prepareForMarking();
    /// Counts the pages that new blocks have needed from the operating system, since it was last called.
    void countFreshPages(Collection& collection);
    /// Charges the program for giving back what sweeps have emptied. Mono does so outside the time that it
    /// logs.
    void unmapSurplus();
    /// Frees what is not marked, renews the allowance, and returns how much it freed.
    Bytes sweep(Collection& collection);

    const AddressRange& range() const { return range_; }
    bool isAllocated(Reference object) const;
    void describe(Workings& workings) const;

    BlockSpace& blocks() { return blocks_; }
    const BlockSpace& blocks() const { return blocks_; }
    const LargeObjectSpace& large() const { return large_; }
    CardTable& cards() { return cards_; }
    const CardTable& cards() const { return cards_; }
    ObjectBitmap& marks() { return marks_; }

private:
    Reference allocateLarge(Bytes size, bool hasReferences);
    /// As the allowance counts it: whole blocks, and the bytes of large objects.
    Bytes size() const;

    Heap& heap_;
    const Scale& scale_;
    AddressRange range_;
    Bytes nurserySize_;
    MemoryBudget budget_;
    std::size_t blocksAlwaysDrawn_;
    Allowance allowance_;
    BlockSpace blocks_;
    LargeObjectSpace large_;
    /// The blocks that Mono would have memory for. After a sweep it keeps a third more than are in use.
    Bytes mapped_;
    Bytes toUnmap_;
    CardTable cards_;
    ObjectBitmap marks_;
};

}  // namespace gclab::sgen
