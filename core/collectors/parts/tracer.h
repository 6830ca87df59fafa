#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/collectors/parts/card_table.h"
#include "core/collectors/parts/grey_stack.h"
#include "core/collectors/parts/reference_processor.h"
#include "core/heap/collection.h"

namespace gclab {

/// A slot that was found in a run with no witness.
struct UnwatchedSlot : Slot {};

/// The slot by way of which a trace has reached an object. A function that takes a `Via` is compiled a second
/// time for UnwatchedSlot, without even a test for a witness, since collections spend their time in it.
template <class T>
concept Via = std::derived_from<T, Slot>;

/// Finds slots: in grey objects and on dirty cards. What happens at a slot is up to `visit`, which shades
/// each object that it reaches for the first time. The order is depth first, last slot first.
template <class Slots>
class Tracer {
public:
    /// A witness knows the grey objects as the list called `workList`.
    Tracer(const Heap& heap, const GreyStack& stack, std::string_view workList = "mark stack")
        : heap_{heap},
          witness_{heap.witness()},
          workList_{workList},
          memory_{heap.memory()},
          descriptors_{heap.descriptors().data()},
          bottom_{stack.bottom()},
          top_{bottom_} {}

    const Heap& heap() const { return heap_; }
    Memory memory() const { return memory_; }
    const Descriptor& descriptorOf(TypeId type) const { return descriptors_[static_cast<std::size_t>(type)]; }

    /// From now on each reference object that is scanned is offered to the processor. Without this, a
    /// referent is an ordinary slot.
    void discoverWith(ReferenceProcessor& processor, const ReferenceTrace& trace) {
        processor_ = &processor;
        trace_ = &trace;
    }

    void shade(Reference object) { *top_++ = object; }

    // What a trace has just done at a slot, for the witness if there is one.

    Witness* witnessAt(Slot /*slot*/) const { return witness_; }
    static Witness* witnessAt(UnwatchedSlot /*slot*/) { return nullptr; }

    void tellMarked(Reference object, Via auto via, bool shaded) const {
        if (Witness* const witness = witnessAt(via))
            witness->marked(object, via, shaded ? workList_ : "");
    }
    void tellCopied(Reference original, Reference copy, Via auto via, bool shaded) const {
        if (Witness* const witness = witnessAt(via))
            witness->copied(original, copy, via, shaded ? workList_ : "");
    }
    void tellRedirected(Via auto slot, Reference original) const {
        if (Witness* const witness = witnessAt(slot))
            witness->redirected(slot, original);
    }
    void tellSeenBefore(Reference object, Via auto via) const {
        if (Witness* const witness = witnessAt(via))
            witness->seenBefore(object, via);
    }

    /// Scans until nothing is grey.
    template <class Visit>
    void drain(Visit visit) {
        while (!isDrained())
            scanSome(visit);
    }

    /// The same in the order in which the objects turned grey, which is breadth first (Cheney, 1970).
    template <class Visit>
    void drainInOrder(Visit visit) {
        for (Reference* next = bottom_; !isDrained();) {
            heap_.pollForStop();
            next = witness_ ? scanBatchInOrder(next, visit)
                            : scanBatchInOrder(next, [visit](Slot slot) { visit(UnwatchedSlot{slot}); });
            if (next - bottom_ >= top_ - next && next != bottom_)  // The queue moves down over what is done.
                top_ = std::copy(std::exchange(next, bottom_), top_, bottom_);
        }
    }

    bool isDrained() const { return top_ == bottom_ && longArrays_.empty(); }
    std::size_t greyCount() const { return static_cast<std::size_t>(top_ - bottom_); }

    /// One step of `drain`, of a few thousand objects at most. Something must be grey.
    template <class Visit>
    void scanSome(Visit visit) {
        heap_.pollForStop();
        if (witness_)
            scanBatch<true>(visit);
        else
            scanBatch<false>([visit](Slot slot) { visit(UnwatchedSlot{slot}); });
    }

    /// The smallest step: one object, or one slice of a long array. Something must be grey.
    template <class Visit>
    void scanOne(Visit visit) {
        if (top_ == bottom_)
            return scanSliceOfLongArray(visit);
        const Reference object = witness_ ? pop<true>() : pop<false>();
        scanOrPostpone(object, descriptorOf(typeIdOf(memory_, object)), visit);
    }

    /// Scans the dirty cards, in a pause. Dead objects are scanned like live ones, since nothing tells them
    /// apart; but once a barrier has missed a store, their references may dangle and must not be followed.
    template <class Visit>
    void scanCards(std::span<const CardContents> cards, Visit visit) {
        const bool distrusts = heap_.hasMissedStores();
        walkCards(
            cards, visit, [this](AddressRange card) { heap_.tell(Action::CardScanned, card); },
            [this, distrusts](Reference object) { return !distrusts || heap_.wasReachable(object); });
    }

    /// The same for a `visit` that follows no reference, and for cards that need not be dirty.
    template <class Visit>
    void walkCards(std::span<const CardContents> cards, Visit visit) {
        walkCards(
            cards, visit, [](AddressRange /*card*/) {}, [](Reference /*object*/) { return true; });
    }

    /// Hands over the work done since the last report, to a Collection or whatever else counts it.
    template <class Counter>
    void report(Counter& counter) {
        counter.count(Work::SlotScanned, std::exchange(slotsScanned_, 0) - elementsScanned_);
        counter.count(Work::ElementScanned, std::exchange(elementsScanned_, 0));
        counter.count(Work::CardSought, std::exchange(cardsSought_, 0));
        counter.count(Work::ReferenceScanned, std::exchange(referencesScanned_, 0));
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

    void countElements(std::uint64_t elements) {
        slotsScanned_ += elements;
        elementsScanned_ += elements;
    }

    bool isArrayOfAtLeast(Bytes size, const Descriptor& descriptor, Reference object) const {
        return descriptor.isArrayWithReferences() && descriptor.sizeOf(memory_, object) >= size;
    }

    /// Scans the objects on the cards whole, except for arrays of a card's size or more, of which it scans
    /// only what is on the cards. They come in ascending order.
    template <class Visit, class Announce, class Admits>
    [[gnu::flatten]] void walkCards(std::span<const CardContents> cards, Visit visit, Announce announce,
                                    Admits admits) {
        Reference scannedWhole;
        Address reached;
        for (const CardContents& contents : cards) {
            heap_.pollForStop();
            cardsSought_ += std::exchange(reached, contents.card.end()) != contents.card.start ? 1 : 0;
            announce(contents.card);
            const auto scan = [&](Reference object) {
                if (!admits(object)) [[unlikely]]
                    return;
                const Descriptor& descriptor = descriptorOf(typeIdOf(memory_, object));
                if (isArrayOfAtLeast(contents.card.size, descriptor, object)) {
                    countElements(descriptor.forEachSlotIn<Slots>(memory_, object, contents.card, visit));
                } else {
                    scanWhole(object, descriptor, visit);
                    scannedWhole = object;
                }
            };
            if (contents.straddler && contents.straddler != scannedWhole)
                scan(contents.straddler);
            forEachBit(contents.starts, [&](std::uint64_t word) {
                scan(objectAt(contents.card.start + objectAlignment * word));
            });
        }
    }

    template <bool Watched>
    Reference pop() {
        const Reference object = *--top_;
        if constexpr (Watched)
            witness_->scanning(object);
        return object;
    }

    template <bool Watched, class Visit>
    [[gnu::flatten, gnu::noinline]] void scanBatch(Visit visit) {
        if (top_ == bottom_)
            scanSliceOfLongArray(visit);
        for (int budget = objectsBetweenPolls; budget > 0 && top_ != bottom_;)
            budget -= scanRunOfOneType<Watched>(visit);
    }

    /// Returns the first entry that it did not get to.
    template <class Visit>
    [[gnu::flatten, gnu::noinline]] Reference* scanBatchInOrder(Reference* next, Visit visit) {
        if (next == top_)
            scanSliceOfLongArray(visit);
        for (int budget = objectsBetweenPolls; budget > 0 && next != top_; --budget, ++next) {
            if (witness_) [[unlikely]]
                witness_->scanning(*next);
            scanOrPostpone(*next, descriptorOf(typeIdOf(memory_, *next)), visit);
        }
        return next;
    }

    /// Scans grey objects for as long as they are of one type, and returns how many. In a list or a tree, the
    /// host can then go on to the next object before it has read this one's header.
    template <bool Watched, class Visit>
    int scanRunOfOneType(Visit& visit) {
        const TypeId type = typeIdOf(memory_, top_[-1]);
        const Descriptor& descriptor = descriptorOf(type);
        if (!descriptor.isPlainBitmap()) {
            scanOrPostpone(pop<Watched>(), descriptor, visit);
            return 1;
        }
        int scanned = 0;
        do
            descriptor.forEachSlotByBitmap<Slots>(pop<Watched>(), visit);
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
            return scanReferenceObject(object, descriptor, visit);
        const std::uint64_t slots = descriptor.forEachSlot<Slots>(memory_, object, visit);
        if (descriptor.isArrayWithReferences())
            countElements(slots);
        else
            slotsScanned_ += slots;
    }

    template <class Visit>
    [[gnu::noinline]] void scanReferenceObject(Reference object, const Descriptor& descriptor, Visit& visit) {
        const Slot referent = processor_->discover(object, *trace_, slotsScanned_);
        ++referencesScanned_;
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
        countElements(descriptor.forEachSlotIn<Slots>(memory_, array, slice, visit));
    }

    const Heap& heap_;
    Witness* witness_;
    std::string_view workList_;
    Memory memory_;
    const Descriptor* descriptors_;
    Reference* bottom_;
    Reference* top_;
    std::vector<LongArray> longArrays_;
    std::uint64_t slotsScanned_ = 0;
    /// Those of them that are in arrays.
    std::uint64_t elementsScanned_ = 0;
    std::uint64_t cardsSought_ = 0;
    ReferenceProcessor* processor_ = nullptr;
    const ReferenceTrace* trace_ = nullptr;
    std::uint64_t referencesScanned_ = 0;
    std::uint64_t referencesDiscovered_ = 0;
};

}  // namespace gclab
