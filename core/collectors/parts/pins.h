#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/heap/heap.h"

namespace gclab {

/// The objects that the program has pinned by name, each as often as it has. The witness hears of every
/// change.
class PinnedHandles {
public:
    explicit PinnedHandles(const Heap& heap) : heap_{heap} {}

    void add(Reference object);
    void remove(Reference object);
    bool holds(Reference object) const { return counts_.contains(object); }
    /// In address order.
    std::vector<Reference> objects() const;

private:
    void tell(Action action, Reference object) const;

    const Heap& heap_;
    std::map<Reference, std::uint64_t> counts_;
};

/// An object that a collection left in place.
struct PinnedObject {
    AddressRange extent;
    TypeId type{};
};

/// The objects that must stay where they are during one collection. Their headers say so, for evacuators.
class PinQueue {
public:
    explicit PinQueue(const Heap& heap) : heap_{heap} {}

    /// False if it was pinned already.
    bool add(Reference object);
    /// Unpins them all, and lists them in address order.
    std::vector<PinnedObject> release();

private:
    const Heap& heap_;
    std::vector<Reference> objects_;
};

}  // namespace gclab
