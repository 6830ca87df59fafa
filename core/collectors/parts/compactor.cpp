#include "core/collectors/parts/compactor.h"

#include <algorithm>
#include <cstring>

namespace gclab {
namespace {

constexpr Bytes spanBetweenPolls = 256_KiB;

}  // namespace

Compactor::Compactor(const Heap& heap, Collection& collection, ObjectBitmap& marks,
                     std::span<CompactedSpace> spaces)
    : heap_{heap},
      witness_{heap.witness()},
      memory_{heap.memory()},
      collected_{heap.collectedArea()},
      descriptors_{heap.descriptors().data()},
      collection_{collection},
      marks_{marks},
      spaces_{spaces} {
    planned_.reserve(spaces.size());
    for (const CompactedSpace& each : spaces)
        planned_.push_back(each.movable ? BumpSpace{each.space.range} : each.space);
}

template <class Visit>
void Compactor::forEachMarked(const BumpSpace& space, Visit visit) const {
    for (Address start = space.range.start; start < space.top; start = start + spanBetweenPolls) {
        heap_.pollForStop();
        marks_.forEachIn({start, std::min(spanBetweenPolls, space.top - start)}, visit);
    }
}

const Descriptor& Compactor::descriptorOf(Reference object) const {
    return descriptors_[static_cast<std::size_t>(typeIdOf(memory_, object))];
}

void Compactor::plan() {
    for (std::size_t index = 0; index < spaces_.size(); ++index)
        witness_ ? planSpace<true>(index) : planSpace<false>(index);
    collection_.sampler().followAll([this](Reference object) { return destinationOf(object); });
}

template <bool Watched>
void Compactor::planSpace(std::size_t index) {
    const CompactedSpace& source = spaces_[index];
    Bytes allowance = source.deadAllowance;
    Address liveEnd = source.space.range.start;
    // A gap can stay only while nothing before it in the space has moved.
    const auto keepGapUpTo = [&](Address end) {
        if (end - liveEnd <= allowance && planned_[filling_].top == liveEnd && filling_ == index) {
            allowance -= end - liveEnd;
            planned_[index].top = end;
        }
    };

    std::uint64_t objects = 0;
    std::uint64_t gaps = 0;
    Bytes live;
    forEachMarked(source.space, [&](Reference object) {
        const Bytes size = descriptorOf(object).sizeOf(memory_, object);
        if (allowance > 0_B)
            keepGapUpTo(addressOf(object));
        if (!source.pinned.empty() && std::ranges::binary_search(source.pinned, object)) {
            heap_.tell(Action::Pinned, object, {}, Why::HeldByHandle);
            spaces_[index].gaps.push_back(AddressRange::between(planned_[index].top, addressOf(object)));
            planned_[index].top = addressOf(object);
        }
        memory_.store<NarrowSlots>(slotAt(addressOf(object)), source.movable ? nextPlaceFor(size) : object);
        if (source.movable && filling_ != index)
            spaces_[filling_].received += size;
        gaps += liveEnd != addressOf(object) ? 1 : 0;
        liveEnd = addressOf(object) + size;
        live += size;
        ++objects;
        if constexpr (Watched)
            tellPlanned(object);
    });
    if (source.movable) {
        keepGapUpTo(source.space.top);
        collection_.count(Work::DeadBytePassed, (source.space.used().size - live).count());
    }
    collection_.count(Work::ObjectSlid, objects);
    collection_.count(Work::GapSkipped, gaps);
}

void Compactor::tellPlanned(Reference object) const {
    witness_->point("free", planned_[filling_].top);
    witness_->planned(object, destinationOf(object));
}

// At worst an object stays in its own space, where it is sure to fit.
Reference Compactor::nextPlaceFor(Bytes size) {
    while (!spaces_[filling_].movable || planned_[filling_].room() < size)
        ++filling_;
    return planned_[filling_].allocate(size);
}

inline void Compactor::adjustSlot(Slot slot) const {
    memory_.store<NarrowSlots>(slot, destinationOf(memory_.load<NarrowSlots>(slot)));
}

void Compactor::adjustAndTell(Slot slot) const {
    const Reference object = memory_.load<NarrowSlots>(slot);
    adjustSlot(slot);
    if (witness_ && memory_.load<NarrowSlots>(slot) != object)
        witness_->redirected(slot, object);
}

void Compactor::adjust() {
    collection_.roots().forEach([this](Slot root) { adjustAndTell(root); });
    collection_.count(Work::RootScanned, collection_.roots().size());
    if (witness_)
        forEachMarkedSlot([this](Slot slot) { adjustAndTell(slot); });
    else
        forEachMarkedSlot([this](Slot slot) { adjustSlot(slot); });
}

template <class Visit>
void Compactor::forEachMarkedSlot(Visit visit) {
    std::uint64_t slots = 0;
    for (const CompactedSpace& each : spaces_)
        forEachMarked(each.space, [&](Reference object) {
            slots += descriptorOf(object).forEachSlot<NarrowSlots>(memory_, object, visit);
        });
    collection_.count(Work::SlotAdjusted, slots);
}

void Compactor::slide() {
    for (const CompactedSpace& each : spaces_) {
        if (each.starts)
            each.starts->clear(each.space.used());
        if (witness_ && !each.space.isEmpty())
            witness_->abandoned(each.space.used());
    }
    std::size_t target = 0;
    for (const CompactedSpace& source : spaces_)
        witness_ ? slideSpace<true>(source, target) : slideSpace<false>(source, target);
    for (std::size_t index = 0; index < spaces_.size(); ++index) {
        BumpSpace& space = spaces_[index].space;
        if (heap_.verifies() && planned_[index].top < space.top)
            heap_.poison(AddressRange::between(planned_[index].top, space.top));
        space.top = planned_[index].top;
    }
    if (witness_) {
        witness_->point("free", std::nullopt);
        witness_->marksCleared();
    }
}

template <bool Watched>
void Compactor::slideSpace(const CompactedSpace& source, std::size_t& target) {
    Bytes moved;
    forEachMarked(source.space, [&](Reference object) {
        const Reference destination = destinationOf(object);
        const TypeId type = typeIdOf(memory_, object);
        const Bytes size = descriptorOf(object).sizeOf(memory_, object);
        if (destination != object) {
            std::memmove(memory_.bytesAt(destination), memory_.bytesAt(object), size.count());
            moved += size;
        }
        memory_.write(destination, newHeaderWord(type));
        marks_.clear(object);

        while (source.movable && !planned_[target].range.contains(destination))
            ++target;
        if (ObjectStarts* const starts = source.movable ? spaces_[target].starts : source.starts)
            starts->add(destination, size);
        if constexpr (Watched)
            witness_->slid(object, destination);
    });
    collection_.count(Work::ByteSlid, moved.count());
}

}  // namespace gclab
