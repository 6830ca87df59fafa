#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/gray_stack.h"
#include "core/collectors/parts/reference_processor.h"
#include "core/heap/collection.h"

namespace gclab {

/// Finds slots: in gray objects and on dirty cards. What happens at a slot is up to `visit`, which shades
/// each object that it reaches for the first time. The order is depth first, last slot first.
template <class Slots>
class Tracer {
public:
    Tracer(const Heap& heap, const GrayStack& stack)
        : heap_{heap},
          memory_{heap.memory()},
          descriptors_{heap.descriptors().data()},
          bottom_{stack.bottom()},
          top_{bottom_} {}

    Memory memory() const { return memory_; }
    const Descriptor& descriptorOf(TypeId type) const { return descriptors_[static_cast<std::size_t>(type)]; }

    /// From now on each reference object that is scanned is offered to the processor. Without this, a
    /// referent is an ordinary slot.
    void discoverWith(ReferenceProcessor& processor, const ReferenceTrace& trace) {
        processor_ = &processor;
        trace_ = &trace;
    }

    void shade(Reference object) { *top_++ = object; }

    /// Scans until nothing is gray.
    template <class Visit>
    [[gnu::flatten]] void drain(Visit visit) {
        while (!isDrained())
            scanSome(visit);
    }

    bool isDrained() const { return top_ == bottom_ && longArrays_.empty(); }

    /// One step of `drain`, of a few thousand objects at most. Something must be gray.
    template <class Visit>
    [[gnu::flatten]] void scanSome(Visit visit) {
        heap_.pollForStop();
        if (top_ == bottom_)
            scanSliceOfLongArray(visit);
        for (int budget = objectsBetweenPolls; budget > 0 && top_ != bottom_;)
            budget -= scanRunOfOneType(visit);
    }

    /// Scans the objects on the cards whole, except for arrays of a card's size or more, of which it scans
    /// only what is on the cards. They come in ascending order.
    template <class Visit>
    [[gnu::flatten]] void scanCards(std::span<const CardContents> cards, Visit visit) {
        Reference scannedWhole;
        for (const CardContents& contents : cards) {
            heap_.pollForStop();
            const auto scan = [&](Reference object) {
                const Descriptor& descriptor = descriptorOf(typeIdOf(memory_, object));
                if (isArrayOfAtLeast(CardTable::cardSize, descriptor, object)) {
                    const AddressRange card{contents.card, CardTable::cardSize};
                    slotsScanned_ += descriptor.forEachSlotIn<Slots>(memory_, object, card, visit);
                } else {
                    scanWhole(object, descriptor, visit);
                    scannedWhole = object;
                }
            };
            if (contents.straddler && contents.straddler != scannedWhole)
                scan(contents.straddler);
            forEachBit(contents.starts,
                       [&](std::uint64_t word) { scan(objectAt(contents.card + objectAlignment * word)); });
        }
    }

    /// Hands over the work done since the last report, to a Collection or whatever else counts it.
    template <class Counter>
    void report(Counter& counter) {
        counter.count(Work::SlotScanned, std::exchange(slotsScanned_, 0));
        counter.count(Work::ReferenceDiscovered, std::exchange(referencesDiscovered_, 0));
    }

private:
    static constexpr int objectsBetweenPolls = 4096;
    /// Longer arrays are scanned a slice at a time, which bounds the stack and the time between polls.
    static constexpr Bytes sliceSize = 32_KiB;

    struct LongArray {
        Reference array;
        Address next;
    };

    bool isArrayOfAtLeast(Bytes size, const Descriptor& descriptor, Reference object) const {
        return descriptor.isArrayWithReferences() && descriptor.sizeOf(memory_, object) >= size;
    }

    /// Scans gray objects for as long as they are of one type, and returns how many. In a list or a tree, the
    /// host can then go on to the next object before it has read this one's header.
    template <class Visit>
    int scanRunOfOneType(Visit& visit) {
        const TypeId type = typeIdOf(memory_, top_[-1]);
        const Descriptor& descriptor = descriptorOf(type);
        if (!descriptor.isPlainBitmap()) {
            scanOrPostpone(*--top_, descriptor, visit);
            return 1;
        }
        int scanned = 0;
        do
            descriptor.forEachSlotByBitmap<Slots>(*--top_, visit);
        while (++scanned < objectsBetweenPolls && top_ != bottom_ && typeIdOf(memory_, top_[-1]) == type);
        slotsScanned_ += scanned * descriptor.slotCount();
        return scanned;
    }

    template <class Visit>
    void scanOrPostpone(Reference object, const Descriptor& descriptor, Visit& visit) {
        if (isArrayOfAtLeast(sliceSize, descriptor, object)) [[unlikely]]
            postpone(object);
        else
            scanWhole(object, descriptor, visit);
    }

    template <class Visit>
    void scanWhole(Reference object, const Descriptor& descriptor, Visit& visit) {
        if (descriptor.hasReferent() && processor_) [[unlikely]]
            scanReferenceObject(object, descriptor, visit);
        else
            slotsScanned_ += descriptor.forEachSlot<Slots>(memory_, object, visit);
    }

    template <class Visit>
    [[gnu::noinline]] void scanReferenceObject(Reference object, const Descriptor& descriptor, Visit& visit) {
        const Slot referent = processor_->discover(object, *trace_, slotsScanned_);
        referencesDiscovered_ += referent ? 1 : 0;
        auto visitIfStrong = [&](Slot slot) {
            if (slot != referent)
                visit(slot);
        };
        slotsScanned_ += descriptor.forEachSlot<Slots>(memory_, object, visitIfStrong);
    }

    [[gnu::noinline]] void postpone(Reference array) { longArrays_.push_back({array, addressOf(array)}); }

    template <class Visit>
    void scanSliceOfLongArray(Visit& visit) {
        const Reference array = longArrays_.back().array;
        const AddressRange slice{longArrays_.back().next, sliceSize};
        const Descriptor& descriptor = descriptorOf(typeIdOf(memory_, array));
        longArrays_.back().next = slice.end();
        if (slice.end() >= addressOf(array) + descriptor.sizeOf(memory_, array))
            longArrays_.pop_back();
        slotsScanned_ += descriptor.forEachSlotIn<Slots>(memory_, array, slice, visit);
    }

    const Heap& heap_;
    Memory memory_;
    const Descriptor* descriptors_;
    Reference* bottom_;
    Reference* top_;
    std::vector<LongArray> longArrays_;
    std::uint64_t slotsScanned_ = 0;
    ReferenceProcessor* processor_ = nullptr;
    const ReferenceTrace* trace_ = nullptr;
    std::uint64_t referencesDiscovered_ = 0;
};

}  // namespace gclab
