#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "core/collectors/hotspot/scavenger.h"
#include "core/collectors/serial/spaces.h"

namespace gclab::serial {

/// What a young collection does with each reference that it finds: it copies the target out of eden or
/// from-space, and remembers the slot if that is old and the copy is not.
class YoungTrace final : public ReferenceTrace {
public:
    /// HotSpot goes breadth first. Scaled down, it uses a stack like the other collectors, which is easier to
    /// follow by hand.
    enum class Order { BreadthFirst, DepthFirst };

    YoungTrace(const Heap& heap, const GreyStack& greyStack, Spaces& spaces, ReferenceProcessor& references,
               unsigned threshold, Order order)
        : order_{order},
          spaces_{spaces},
          young_{spaces.young()},
          old_{spaces.old().range},
          to_{spaces.to()},
          tracer_{heap, greyStack, order == Order::DepthFirst ? scanStack : "scan queue"},
          stranded_{heap},
          scavenger_{tracer_, stranded_, threshold} {
        tracer_.discoverWith(references, *this);
    }

    void followCards(std::span<const CardContents> cards) {
        tracer_.scanCards(cards, [this](Slot slot) { visit(slot); });
    }

    /// A reference that is old, even since this very pause, keeps its referent alive.
    bool mayDiscover(Reference reference) const override { return young_.contains(reference); }

    bool isAlive(Reference object) const override {
        return !isCondemned(object) || HeaderWord{tracer_.memory(), object}.hasSurvived();
    }

    void keepAlive(Slot slot) override { visit(slot); }

    void drain() override {
        const auto follow = [this](Via auto slot) { visit(slot); };
        order_ == Order::DepthFirst ? tracer_.drain(follow) : tracer_.drainInOrder(follow);
    }

    void report(Collection& collection) override {
        tracer_.report(collection);
        scavenger_.report(collection);
        countRememberedSlots(collection, std::exchange(remembered_, 0));
    }

    const hotspot::AgeTable& ages() const { return scavenger_.ages(); }

    /// Ends the trace. False if promotion failed: some survivors are still where they were.
    bool finish(Collection& collection) {
        const auto stranded = stranded_.release();
        for (const PinnedObject& object : stranded)
            collection.count(Figure::StrandedBytes, object.extent.size.count());
        if (Witness* const witness = tracer_.heap().witness())
            witness->marksCleared();
        return stranded.empty();
    }

private:
    bool isCondemned(Reference object) const {
        return young_.contains(object) && !to_.range.contains(object);
    }

    void visit(Via auto slot) {
        const Memory memory = tracer_.memory();
        const Reference object = memory.load<NarrowSlots>(slot);
        if (!isCondemned(object))
            return;
        scavenger_.evacuate(
            slot, object, [this](Bytes size) { return to_.allocate(size); },
            [this](Bytes size) { return spaces_.promote(size); });
        if (old_.contains(slot) && young_.contains(memory.load<NarrowSlots>(slot))) {
            spaces_.cards().dirty(slot);
            ++remembered_;
            tracer_.heap().tell(Action::Remembered, memory.load<NarrowSlots>(slot), slot);
        }
    }

    Order order_;
    Spaces& spaces_;
    AddressRange young_;
    AddressRange old_;
    BumpSpace& to_;
    Tracer<NarrowSlots> tracer_;
    PinQueue stranded_;
    hotspot::Scavenger scavenger_;
    std::uint64_t remembered_ = 0;
};

}  // namespace gclab::serial
