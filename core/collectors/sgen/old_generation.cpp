#include "core/collectors/sgen/old_generation.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/collectors/sgen/sgen_parameters.h"

namespace gclab::sgen {
namespace {

constexpr std::array sizeClasses{16_B,   24_B,   32_B,   40_B,   48_B,   56_B,   64_B,   80_B,  96_B,
                                 128_B,  160_B,  200_B,  256_B,  328_B,  408_B,  512_B,  664_B, 840_B,
                                 1072_B, 1336_B, 1784_B, 2296_B, 2680_B, 4016_B, 5360_B, 8000_B};
static_assert(sizeClasses.back() == OldGeneration::largestSmallObject);

constexpr BlockSpace::Design blockDesign{.blockSize = BlockSpace::largestBlock,
                                         .headerSize = 304_B,
                                         .cellSizes = sizeClasses,
                                         .evacuationMinimum = 5,
                                         .evacuationThreshold = 0.666};

constexpr Bytes pageSize = 4_KiB;

constexpr LargeObjectSpace::Design largeDesign{
    .prefixSize = 24_B, .chunkSize = pageSize, .sectionSize = 1_MiB};

/// Mono's own objects are few, but of many sizes. They are not simulated, yet their blocks count.
constexpr Bytes runtimeBlocks = BlockSpace::largestBlock * 34;

/// SGen takes a default nursery off the limit, on top of the real one.
constexpr Bytes secondNurseryCharge = 4_MiB;

Bytes blockAddressesFor(Bytes limit) {
    return limit.roundedUpTo(Reservation::hugePageSize);
}

}  // namespace

Bytes OldGeneration::roomUnder(Bytes limit, Bytes nurserySize) {
    const Bytes charged = secondNurseryCharge + nurserySize + runtimeBlocks;
    return limit >= charged + largeDesign.sectionSize ? limit - charged : 0_B;
}

// Large objects never move, so the holes between them need addresses too.
Bytes OldGeneration::addressSpaceFor(Bytes limit) {
    return blockAddressesFor(limit) * 5;
}

OldGeneration::OldGeneration(Heap& heap, Address start, const Settings& settings)
    : heap_{heap},
      range_{start, addressSpaceFor(settings[heapLimit])},
      nurserySize_{settings[nurserySize]},
      budget_{roomUnder(settings[heapLimit], nurserySize_)},
      allowance_{nurserySize_, settings[softLimit]},
      blocks_{heap, {start, blockAddressesFor(settings[heapLimit])}, budget_, blockDesign},
      large_{heap, AddressRange::between(blocks_.range().end(), range_.end()), budget_, largeDesign},
      cards_{range_.end()},
      marks_{range_.end()} {}

Reference OldGeneration::allocate(Bytes size, bool hasReferences) {
    if (size > largestSmallObject)
        return allocateLarge(size, hasReferences);
    const Reference object = blocks_.allocate(size, hasReferences);
    blocks_.settle();
    if (object)
        std::memset(heap_.memory().bytesAt(object), 0, size.count());
    return object;
}

// SGen maps each section when it is needed, and unmaps it as soon as it is empty.
Reference OldGeneration::allocateLarge(Bytes size, bool hasReferences) {
    const Bytes mappedBefore = large_.usage().committed;
    const Reference object = large_.allocate(size, hasReferences);
    heap_.charge(Work::PageMapped, (large_.usage().committed - mappedBefore) / pageSize);
    return object;
}

bool OldGeneration::majorIsDue(Bytes request) const {
    return request > budget_.room || allowance_.isExceededBy(size());
}

std::span<const CardContents> OldGeneration::takeDirtyCards(Collection& collection) {
    dirtyCards_.clear();
    cards_.takeDirty([this](AddressRange card) {
        dirtyCards_.push_back(blocks_.range().contains(card.start) ? blocks_.contentsOf(card)
                                                                   : large_.contentsOf(card));
    });
    // SGen has no list of dirty cards, and looks at all that could be.
    const Bytes covered = blocks_.blockSize() * blocks_.blocksWithReferences() + large_.bytesWithReferences();
    collection.count(Work::CardChecked, covered / cards_.grid().size());
    collection.count(Work::CardScanned, dirtyCards_.size());
    collection.count(Figure::CardsScanned, dirtyCards_.size());
    return dirtyCards_;
}

void OldGeneration::prepareForMarking() {
    cards_.clear();  // Marking visits every live slot, and dirties again what needs it.
    blocks_.chooseBlocksToEvacuate();
}

Bytes OldGeneration::sweep(Collection& collection) {
    collection.count(Work::BlockSwept, blocks_.blockCount() + large_.objectCount());
    const Bytes mappedBefore = large_.usage().committed;
    const Bytes freed = blocks_.sweep(marks_) + large_.sweep(marks_);
    collection.count(Work::PageUnmapped, (mappedBefore - large_.usage().committed) / pageSize);
    allowance_.renew(size());

    // The host keeps what a space is about to grow back into.
    const Bytes spare = std::max(nurserySize_ * 5, 64_MiB);
    blocks_.trim(spare + blocks_.usage().committed / 3);
    large_.trim(spare + large_.usage().committed / 3);
    return freed;
}

bool OldGeneration::isAllocated(Reference object) const {
    return blocks_.range().contains(object) ? blocks_.isAllocated(object) : large_.isAllocated(object);
}

Bytes OldGeneration::size() const {
    return runtimeBlocks + blocks_.usage().committed + large_.usage().used;
}

}  // namespace gclab::sgen
