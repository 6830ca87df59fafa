#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/heap/heap.h"

namespace gclab {

/// A store that a write barrier would have acted on, had it not been switched off.
struct MissedStore {
    /// How many were missed before it.
    std::uint64_t number = 0;
    Slot slot;
    /// What the barrier would have protected: the value that was stored, or the one that it overwrote.
    Reference endangered;
    TypeId endangeredType{};
    bool overwroteIt = false;
    /// No type, if the slot is a root.
    TypeId ownerType{};
    Bytes offset;
    /// See `RootSource::placeOfStore`.
    std::string place;
};

/// Keeps the latest missed store for each slot and for each endangered object, so that it grows with the heap
/// and not with the run.
class MissedStores {
public:
    std::uint64_t nextNumber() { return count_++; }
    void add(MissedStore store);

    /// Restates what the verifier found, and names the store that caused it. Some store must have been
    /// missed.
    HeapCorrupt blame(const HeapCorrupt& fault, const Heap& heap) const;

private:
    /// The store to blame, when a collection has left `slot` pointing at `lost`. That is one of `lost` itself
    /// if there is any. Otherwise it is the latest that endangered something which is now freed, since the
    /// path to `lost` may have led through that.
    const MissedStore& culpritFor(Slot slot, Reference lost, const Ledger& ledger) const;

    std::map<Slot, MissedStore> bySlot_;
    std::map<Reference, MissedStore> byObject_;
    std::uint64_t count_ = 0;
};

}  // namespace gclab
