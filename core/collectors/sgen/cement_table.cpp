#include "core/collectors/sgen/cement_table.h"

#include <bit>

namespace gclab::sgen {

CementTable::CementTable(bool enabled, std::uint32_t size, std::uint32_t threshold)
    : enabled_{enabled},
      indexBits_{std::countr_zero(size)},
      indexMask_{size - 1},
      threshold_{threshold},
      entries_(size) {}

bool CementTable::isCemented(Reference object) const {
    const Entry& entry = entries_[indexOf(object)];
    return entry.owner == object && entry.slots == threshold_;
}

void CementTable::forgetCandidates() {
    for (const Reference owner : owners_)
        if (!isCemented(owner))
            entries_[indexOf(owner)] = {};
    std::erase_if(owners_, [this](Reference owner) { return !isCemented(owner); });
}

void CementTable::clear() {
    for (const Reference owner : owners_)
        entries_[indexOf(owner)] = {};
    owners_.clear();
}

void CementTable::claim(Reference object) {
    entries_[indexOf(object)].owner = object;
    owners_.push_back(object);
}

}  // namespace gclab::sgen
