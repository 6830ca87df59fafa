#include "core/heap/missed_stores.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace gclab {
namespace {

std::string nameOfSlotWritten(const MissedStore& store, const Heap& heap) {
    if (store.ownerType == TypeId{})
        return "a static";
    const ObjectType& owner = heap.types()[store.ownerType];
    const std::string name = heap.program().nameOfSlot(store.ownerType, store.offset);
    if (name.empty())
        return fmt::format("offset {} of {}", store.offset.count(), owner.name);
    return owner.rank > 0 ? fmt::format("element {} of {}", name, owner.name) : owner.name + '.' + name;
}

}  // namespace

void MissedStores::add(MissedStore store) {
    byObject_[store.endangered] = store;
    bySlot_[store.slot] = std::move(store);
}

HeapCorrupt MissedStores::blame(const HeapCorrupt& fault, const Heap& heap) const {
    const MissedStore& store = culpritFor(fault.slot, fault.target, heap.collector());
    HeapCorrupt blamed{fmt::format(
        "a collection lost an object that is still in use. The write barrier is off, and {} the store{} that "
        "{} a reference to {} in {}.",
        store.endangered == fault.target ? "missed" : "the likeliest cause is",
        store.place.empty() ? "" : " at " + store.place, store.overwroteIt ? "overwrote" : "put",
        heap.types()[store.endangeredType].name, nameOfSlotWritten(store, heap))};
    blamed.missedStore = store.number;
    return blamed;
}

const MissedStore& MissedStores::culpritFor(Slot slot, Reference lost, const Ledger& ledger) const {
    if (const auto found = bySlot_.find(slot); found != bySlot_.end() && found->second.endangered == lost)
        return found->second;
    if (const auto found = byObject_.find(lost); found != byObject_.end())
        return found->second;
    const auto suspicion = [&](const auto& entry) {
        return std::pair{!ledger.isAllocated(entry.first), entry.second.number};
    };
    return std::ranges::max_element(byObject_, {}, suspicion)->second;
}

}  // namespace gclab
