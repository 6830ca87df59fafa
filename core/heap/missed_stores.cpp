#include "core/heap/missed_stores.h"

#include <algorithm>
#include <utility>

namespace gclab {

void MissedStores::add(MissedStore store) {
    byObject_[store.endangered] = store;
    bySlot_[store.slot] = std::move(store);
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
