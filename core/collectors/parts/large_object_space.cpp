#include "core/collectors/parts/large_object_space.h"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace gclab {

LargeObjectSpace::LargeObjectSpace(Heap& heap, AddressRange range, MemoryBudget& budget, const Design& design)
    : heap_{heap},
      range_{range},
      design_{design},
      pool_{heap, range, budget},
      occupancy_{range.start, std::min(design.sectionSize, 16_KiB)} {}

Reference LargeObjectSpace::allocate(Bytes size, bool hasReferences) {
    const Bytes footprint = footprintOf(size);
    const PagePool::Pages pages = fitsInSection(footprint) ? takeChunks(footprint) : pool_.take(footprint);
    if (!pages.start)
        return {};
    const Reference object = objectAt(pages.start + design_.prefixSize);
    if (!pages.zeroed)
        std::memset(heap_.memory().bytesAt(object), 0, size.count());
    objects_.emplace(object, Entry{size, hasReferences});
    occupancy_.add({addressOf(object), size});
    bytesWithReferences_ += hasReferences ? size : 0_B;
    return object;
}

PagePool::Pages LargeObjectSpace::takeChunks(Bytes footprint) {
    if (freeRuns_.empty() || freeRuns_.rbegin()->first < footprint) {
        const Address section = pool_.take(design_.sectionSize).start;
        if (!section)
            return {};
        sections_.push_back(section);
        addFreeRun(section + design_.chunkSize, section + design_.sectionSize);
    }
    const auto [length, start] = freeRuns_.extract(freeRuns_.lower_bound({footprint, Address{}})).value();
    addFreeRun(start + footprint, start + length);
    return {.start = start};
}

void LargeObjectSpace::addFreeRun(Address start, Address end) {
    if (start < end)
        freeRuns_.emplace(end - start, start);
}

Bytes LargeObjectSpace::sweep(ObjectBitmap& marks) {
    const Bytes usedBefore = occupancy_.total();
    for (auto entry = objects_.begin(); entry != objects_.end();) {
        if (marks.test(entry->first)) {
            marks.clear(entry->first);
            if (heap_.witness())
                heap_.witness()->spared(entry->first);
            ++entry;
        } else {
            free(entry->first, entry->second);
            entry = objects_.erase(entry);
        }
    }

    freeRuns_.clear();
    for (const Address section : std::exchange(sections_, {})) {
        if (listFreeRunsOf(section))
            sections_.push_back(section);
        else
            pool_.giveBack({section, design_.sectionSize});
    }
    return usedBefore - occupancy_.total();
}

void LargeObjectSpace::free(Reference object, const Entry& entry) {
    const AddressRange extent{addressOf(object), entry.size};
    if (heap_.witness())
        heap_.witness()->freed(object, Why::Unmarked);
    occupancy_.remove(extent);
    bytesWithReferences_ -= entry.hasReferences ? entry.size : 0_B;
    if (heap_.verifies())
        heap_.poison(extent);
    if (const AddressRange footprint = footprintOf(object, entry); !fitsInSection(footprint.size))
        pool_.giveBack(footprint);
}

bool LargeObjectSpace::listFreeRunsOf(Address section) {
    const Address end = section + design_.sectionSize;
    const auto first = objects_.lower_bound(objectAt(section));
    const auto last = objects_.lower_bound(objectAt(end));
    if (first == last)
        return false;
    Address gap = section + design_.chunkSize;
    for (auto entry = first; entry != last; ++entry) {
        const AddressRange footprint = footprintOf(entry->first, entry->second);
        addFreeRun(gap, footprint.start);
        gap = footprint.end();
    }
    addFreeRun(gap, end);
    return true;
}

AddressRange LargeObjectSpace::footprintOf(Reference object, const Entry& entry) const {
    return {Address{object.offset() - design_.prefixSize.count()}, footprintOf(entry.size)};
}

CardContents LargeObjectSpace::contentsOf(AddressRange card) const {
    const Reference object = std::prev(objects_.lower_bound(objectAt(card.end())))->first;
    if (addressOf(object) < card.start)
        return {.card = card, .straddler = object};
    return {.card = card, .starts = std::uint64_t{1} << ((addressOf(object) - card.start) / objectAlignment)};
}

void LargeObjectSpace::describe(Workings& workings, std::uint8_t space) const {
    for (const auto& [object, entry] : objects_)
        workings.areas.push_back(
            {.name = "large object", .space = space, .range = footprintOf(object, entry)});
}

}  // namespace gclab
