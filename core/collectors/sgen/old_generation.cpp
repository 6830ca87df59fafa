#include "core/collectors/sgen/old_generation.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/collectors/sgen/sgen_parameters.h"
#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::sgen {
namespace {

constexpr Bytes pageSize = 4_KiB;

Bytes blockAddressesFor(const Settings& settings) {
    return settings[heapLimit].roundedUpTo(Scale::of(settings).addressGrain);
}

}  // namespace

Bytes OldGeneration::roomUnder(Bytes limit, Bytes nurserySize, const Scale& scale) {
    const Bytes charged = scale.secondNurseryCharge + nurserySize + scale.runtimeBlocks;
    return limit >= charged + scale.large.sectionSize ? limit - charged : 0_B;
}

// Large objects never move, so the holes between them need addresses too.
Bytes OldGeneration::addressSpaceFor(const Settings& settings) {
    return blockAddressesFor(settings) * 5;
}

OldGeneration::OldGeneration(Heap& heap, Address start, const Settings& settings)
    : heap_{heap},
      scale_{Scale::of(settings)},
      range_{start, addressSpaceFor(settings)},
      nurserySize_{settings[nurserySize]},
      budget_{roomUnder(settings[heapLimit], nurserySize_, scale_)},
      blocksAlwaysDrawn_{isMiniature(settings) ? budget_.room / scale_.blocks.blockSize : 0},
      allowance_{nurserySize_, settings[softLimit]},
      blocks_{heap, {start, blockAddressesFor(settings)}, budget_, scale_.blocks},
      large_{heap, AddressRange::between(blocks_.range().end(), range_.end()), budget_, scale_.large},
      cards_{range_.end(), CardGrid{scale_.cardSize}},
      marks_{range_.end()} {}

Reference OldGeneration::allocate(Bytes size, bool hasReferences) {
    if (isLarge(size))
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

bool OldGeneration::fullCollectionIsDue(Bytes request) const {
    return request > budget_.room || allowance_.isExceededBy(size());
}

std::span<const CardContents> OldGeneration::takeDirtyCards(Collection& collection) {
    // SGen has no list of dirty cards, and looks at all that could be.
    const Bytes covered = blocks_.blockSize() * blocks_.blocksWithReferences() + large_.bytesWithReferences();
    collection.count(Work::CardChecked, covered / cards_.grid().size());
    return cards_.takeDirty(collection, [this](AddressRange card) {
        return blocks_.range().contains(card.start) ? blocks_.contentsOf(card) : large_.contentsOf(card);
    });
}

void OldGeneration::countFreshPages(Collection& collection) {
    const Bytes mappedBefore = std::exchange(mapped_, std::max(mapped_, blocks_.usage().committed));
    collection.count(Work::PageTouched, (mapped_ - mappedBefore) / pageSize);
}

void OldGeneration::unmapSurplus() {
    heap_.charge(Work::PageUnmapped, std::exchange(toUnmap_, 0_B) / pageSize);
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
    const Bytes surplus = mapped_ - std::min(mapped_, blocks_.usage().committed * 133 / 100);
    mapped_ -= surplus;
    toUnmap_ += surplus;

    // The host keeps what a space is about to grow back into.
    const Bytes spare = std::max(nurserySize_ * 5, 64_MiB);
    blocks_.trim(spare + blocks_.usage().committed / 3);
    large_.trim(spare + large_.usage().committed / 3);
    return freed;
}

bool OldGeneration::isAllocated(Reference object) const {
    return blocks_.range().contains(object) ? blocks_.isAllocated(object) : large_.isAllocated(object);
}

void OldGeneration::describe(Workings& workings) const {
    blocks_.describe(workings, static_cast<std::uint8_t>(Space::Major), blocksAlwaysDrawn_);
    large_.describe(workings, static_cast<std::uint8_t>(Space::Large));
    workings.ranges.push_back(cards_.describe());
}

Bytes OldGeneration::size() const {
    return scale_.runtimeBlocks + blocks_.usage().committed + large_.usage().used;
}

}  // namespace gclab::sgen
