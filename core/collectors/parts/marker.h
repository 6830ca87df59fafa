#pragma once

#include <cstdint>
#include <utility>

#include "core/collectors/parts/locality.h"
#include "core/collectors/parts/object_bitmap.h"
#include "core/collectors/parts/tracer.h"

namespace gclab {

/// Marks objects where they are.
template <class Slots>
class Marker {
public:
    Marker(Tracer<Slots>& tracer, ObjectBitmap& marks) : tracer_{tracer}, marks_{marks} {}

    bool isMarked(Reference object) const { return marks_.test(object); }

    /// Marks an unmarked object. One that is known to hold no references is never even read. `via` is
    /// the slot that led to it, if any did.
    template <Via Kind = Slot>
    void mark(Reference object, bool mayHoldReferences, Kind via = {}) {
        marks_.set(object);
        ++objectsMarked_;
        locality_.reach(object);
        if (mayHoldReferences) {
            __builtin_prefetch(tracer_.memory().bytesAt(object));
            tracer_.shade(object);
        }
        tracer_.tellMarked(object, via, mayHoldReferences);
    }

    /// Hands over the work done since the last report.
    void report(Collection& collection) {
        locality_.report(collection, totalUsed(collection.pause().before));
        collection.count(Work::ObjectMarked, objectsMarked_);
        collection.count(Figure::ObjectsTraced, std::exchange(objectsMarked_, 0));
    }

private:
    Tracer<Slots>& tracer_;
    ObjectBitmap& marks_;
    std::uint64_t objectsMarked_ = 0;
    Locality locality_;
};

}  // namespace gclab
