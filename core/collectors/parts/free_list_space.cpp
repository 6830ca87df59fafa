#include "core/collectors/parts/free_list_space.h"

#include <algorithm>
#include <utility>

#include "core/collectors/parts/map_drawing.h"
#include "core/collectors/parts/zeroing.h"

namespace gclab {

FreeListSpace::FreeListSpace(const Heap& heap, Fit fit)
    : heap_{heap},
      range_{heap.collectedArea()},
      fit_{fit},
      freeList_{heap.memory(), range_, fit},
      objects_{range_.end()},
      occupancy_{occupancyOf(range_)},
      highWater_{range_.start} {}

Reference FreeListSpace::allocate(Bytes size) {
    const bool isChosenAgain = size >= openedFor_ && size <= open_.room() &&
                               (fit_ != Fit::Worst || open_.room() > freeList_.largest());
    if (!isChosenAgain && !openBlockFor(size))
        return {};
    const Reference object = open_.allocate(size);
    zeroBelow(heap_.memory(), {addressOf(object), size}, highWater_);
    highWater_ = std::max(highWater_, open_.top);
    freeList_.moveRover(open_.top);
    objects_.set(object);
    used_ += size;
    return object;
}

bool FreeListSpace::openBlockFor(Bytes size) {
    closeBlock();
    const AddressRange block = freeList_.find(size);
    if (block.size == 0_B)
        return false;
    freeList_.remove(block);
    open_ = {block};
    openedFor_ = size;
    return true;
}

void FreeListSpace::closeBlock() {
    if (open_.range.size == 0_B)
        return;
    occupancy_.add(open_.used());
    if (open_.room() > 0_B)
        freeList_.add({open_.top, open_.room()});
    open_ = {};
}

void FreeListSpace::free(Reference object, Why why) {
    const AddressRange extent{addressOf(object), heap_.sizeOf(object)};
    if (extent.start != deadRun_.end()) {
        if (extent.end() != deadRun_.start)
            listDeadRun();
        deadRun_.start = extent.start;
    }
    deadRun_.size += extent.size;
    objects_.clear(object);
    used_ -= extent.size;
    if (Witness* const witness = heap_.witness()) {
        witness->freed(object, why);
        listDeadRun();
    }
}

void FreeListSpace::listDeadRun() {
    closeBlock();
    const AddressRange run = std::exchange(deadRun_, {});
    if (run.size == 0_B)
        return;
    if (heap_.verifies())
        heap_.poison(run);
    occupancy_.remove(run);
    const AddressRange block = freeList_.add(run);
    if (block.size > run.size)
        heap_.tell(Action::Coalesced, block);
}

void FreeListSpace::finishFreeing(Collection& collection) {
    listDeadRun();
    collection.count(Figure::FragmentedBytes, (range_.size - used_ - freeList_.largest()).count());
}

void FreeListSpace::sweep(ObjectBitmap& marks, Collection& collection) {
    Witness* const witness = heap_.witness();
    std::uint64_t passed = 0;
    for (Address chunk = range_.start; chunk < highWater_; chunk = chunk + ObjectBitmap::wordSpan) {
        heap_.pollForStop();
        forEachBit(objects_.word(chunk), [&](std::uint64_t word) {
            const Reference object = ObjectBitmap::objectFor(chunk, word);
            ++passed;
            if (witness)
                witness->point("sweep", addressOf(object));
            if (!marks.test(object))
                free(object, Why::Unmarked);
            else if (witness)
                witness->spared(object);
        });
        marks.word(chunk) = 0;
    }
    if (witness)
        witness->point("sweep", std::nullopt);
    collection.count(Work::ObjectWalked, passed);
    finishFreeing(collection);
}

MapStrip FreeListSpace::draw() const {
    Occupancy occupancy = occupancy_;
    if (!open_.isEmpty())
        occupancy.add(open_.used());
    return drawWhole(occupancy, "heap", 0, range_.size);
}

Workings FreeListSpace::workings() const {
    std::vector<AddressRange> blocks = freeList_.blocks();
    for (const AddressRange unlisted : {AddressRange{open_.top, open_.room()}, deadRun_})
        if (unlisted.size > 0_B)
            blocks.insert(std::ranges::lower_bound(blocks, unlisted.start, {}, &AddressRange::start),
                          unlisted);

    Workings workings;
    workings.areas.push_back({"heap", 0, range_, ""});
    workings.ranges.push_back({"free list", RangeKind::Free, std::move(blocks)});
    if (fit_ == Fit::Next)
        workings.pointers.push_back({"rover", freeList_.rover()});
    return workings;
}

}  // namespace gclab
