#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "core/collectors/parts/evacuator.h"
#include "core/collectors/parts/marker.h"
#include "core/collectors/parts/pins.h"
#include "core/collectors/sgen/cement_table.h"
#include "core/collectors/sgen/old_generation.h"
#include "core/heap/slot_format.h"

namespace gclab::sgen {

/// What a trace works on.
struct TraceContext {
    const Heap& heap;
    const GreyStack& greyStack;
    AddressRange nursery;
    OldGeneration& old;
    CementTable& cement;
    PinQueue& pins;
    ReferenceProcessor& references;
};

/// What SGen does with each reference that it finds. Every trace promotes the young objects that are not
/// pinned. A full one also marks the old objects, and moves those of sparse blocks.
template <Reach Extent>
class Trace final : public ReferenceTrace {
public:
    Trace(const TraceContext& context, Collection& collection)
        : collection_{collection},
          nursery_{context.nursery},
          generation_{context.old},
          old_{context.old.range()},
          blocks_{context.old.blocks()},
          cards_{context.old.cards()},
          marks_{context.old.marks()},
          cement_{context.cement},
          pins_{context.pins},
          tracer_{context.heap, context.greyStack, full ? "mark stack" : scanStack} {
        tracer_.discoverWith(context.references, *this);
    }

    /// Keeps the objects alive and in place. All pinning comes before anything is moved.
    void pin(std::span<const Reference> objects, Why why) {
        for (const Reference object : objects)
            pin(object, {}, Action::Pinned, why);
    }

    void pinTargetsOf(std::span<const Slot> slots) {
        for (const Slot slot : slots)
            pin(tracer_.memory().template load<Slots>(slot), slot, Action::Pinned, Why::HeldByFrame);
        collection_.count(Work::RootScanned, slots.size());
    }

    void followCards(std::span<const CardContents> cards) {
        tracer_.scanCards(cards, [this](Slot slot) { visit(slot); });
    }

    /// Mono keeps weak handles outside the heap, so it makes no difference where the reference lies.
    bool mayDiscover(Reference /*reference*/) const override { return true; }

    bool isAlive(Reference object) const override {
        const HeaderWord header{tracer_.memory(), object};
        if (nursery_.contains(object))
            return header.hasSurvived();
        return !full || !old_.contains(object) || marker_.isMarked(object) || header.isForwarded();
    }

    void keepAlive(Slot slot) override { visit(slot); }

    void drain() override {
        tracer_.drain([this](Via auto slot) { this->visit(slot); });
        blocks_.settle();
    }

    void report(Collection& collection) override {
        tracer_.report(collection);
        marker_.report(collection);
        copied_ += evacuator_.report(collection);
        generation_.countFreshPages(collection);
        countRememberedSlots(collection, std::exchange(remembered_, 0));
    }

    Bytes promoted() const { return copied_ - compacted_; }
    /// The old cells that objects were moved out of.
    Bytes vacated() const { return vacated_; }
    /// Whether some young survivor had to stay, for lack of room.
    bool overflowed() const { return overflowed_; }

private:
    using Slots = WideSlots;
    static constexpr bool full = Extent == Reach::Full;

    void visit(Via auto slot) {
        const Reference object = tracer_.memory().template load<Slots>(slot);
        if (full && !object)
            return;
        if (nursery_.contains(object))
            promote(slot, object);
        else if (full && old_.contains(object))
            markOrCompact(slot, object);
    }

    void promote(Via auto slot, Reference object) {
        const Fate fate = evacuator_.evacuate(slot, object, [this](Bytes size, const Descriptor& descriptor) {
            return place(size, descriptor);
        });
        if (fate == Fate::Moved)
            return;
        if (fate == Fate::NoRoom) [[unlikely]]
            strand(object, slot);
        if (old_.contains(slot) && !cement_.absorbs(object)) {
            cards_.dirty(slot);
            ++remembered_;
            if (tracer_.witnessAt(slot))
                tellRemembered(slot, object);
        }
    }

    /// The slot that reaches the threshold is the last to be remembered.
    [[gnu::noinline]] void tellRemembered(Slot slot, Reference object) const {
        tracer_.heap().tell(Action::Remembered, object, slot);
        if (cement_.isCemented(object))
            tracer_.heap().tell(Action::Cemented, object, slot, Why::PinnedOften);
    }

    void markOrCompact(Via auto slot, Reference object) {
        if (marker_.isMarked(object))
            return tracer_.tellSeenBefore(object, slot);
        const BlockSpace::Block& block = blocks_.blockOf(object);
        if (!block.evacuating || compact(slot, object) == Fate::NoRoom)
            marker_.mark(object, !block.pointerFree, slot);
    }

    [[gnu::noinline]] Fate compact(Slot slot, Reference object) {
        return evacuator_.evacuate(slot, object, [this](Bytes size, const Descriptor& descriptor) {
            const Reference copy = place(size, descriptor);
            if (copy) {
                compacted_ += size;
                vacated_ += blocks_.cellSizeFor(size);
            }
            return copy;
        });
    }

    Reference place(Bytes size, const Descriptor& descriptor) {
        const Reference copy = blocks_.allocate(size, descriptor.hasReferences());
        if (full && copy)
            marks_.set(copy);
        return copy;
    }

    [[gnu::noinline]] void strand(Reference object, Slot via) {
        overflowed_ = true;
        pin(object, via, Action::Stranded, Why::None);
    }

    void pin(Reference object, Slot via, Action action, Why why) {
        if (nursery_.contains(object) && pins_.add(object)) {
            tracer_.shade(object);
            collection_.count(Work::ObjectPinned, 1);
            tracer_.heap().tell(action, object, via, why);
            tracer_.tellMarked(object, via, true);
        } else if (full && old_.contains(object) && !marker_.isMarked(object)) {
            if (blocks_.range().contains(object))
                blocks_.pin(object);
            marker_.mark(object, true, via);
        }
    }

    Collection& collection_;
    AddressRange nursery_;
    OldGeneration& generation_;
    AddressRange old_;
    BlockSpace& blocks_;
    CardTable& cards_;
    ObjectBitmap& marks_;
    CementTable& cement_;
    PinQueue& pins_;
    Tracer<Slots> tracer_;
    Evacuator<Slots> evacuator_{tracer_};
    Marker<Slots> marker_{tracer_, marks_};
    std::uint64_t remembered_ = 0;
    Bytes copied_;
    Bytes compacted_;
    Bytes vacated_;
    bool overflowed_ = false;
};

}  // namespace gclab::sgen
