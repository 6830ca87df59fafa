#pragma once

#include <span>

#include "core/collectors/parts/marker.h"
#include "core/collectors/parts/reference_processor.h"
#include "core/heap/slot_format.h"

namespace gclab::hotspot {

/// What a full collection does with each reference that it finds: it marks the target, and moves nothing.
class MarkTrace final : public ReferenceTrace {
public:
    MarkTrace(const Heap& heap, const GreyStack& greyStack, ObjectBitmap& marks,
              ReferenceProcessor& references)
        : collected_{heap.collectedArea()}, tracer_{heap, greyStack}, marker_{tracer_, marks} {
        tracer_.discoverWith(references, *this);
    }

    /// Marks all that the pinned objects and the roots reach, but for the referents of the references that it
    /// discovers.
    void markFromRoots(Collection& collection, std::span<const Reference> pinned = {}) {
        for (const Reference object : pinned)
            if (!isAlive(object))
                marker_.mark(object, true);
        followRoots(collection);
        drain();
        report(collection);
    }

    bool mayDiscover(Reference /*reference*/) const override { return true; }
    bool isAlive(Reference object) const override {
        return !collected_.contains(object) || marker_.isMarked(object);
    }
    void keepAlive(Slot slot) override { visit(slot); }

    void drain() override {
        tracer_.drain([this](Via auto slot) { visit(slot); });
    }

    void report(Collection& collection) override {
        tracer_.report(collection);
        marker_.report(collection);
    }

private:
    void visit(Via auto slot) {
        const Reference object = tracer_.memory().load<NarrowSlots>(slot);
        if (!collected_.contains(object))
            return;
        if (marker_.isMarked(object))
            tracer_.tellSeenBefore(object, slot);
        else
            marker_.mark(object, true, slot);
    }

    AddressRange collected_;
    Tracer<NarrowSlots> tracer_;
    Marker<NarrowSlots> marker_;
};

}  // namespace gclab::hotspot
