#pragma once

#include <cstdint>
#include <vector>

#include "core/heap/address.h"

namespace gclab::sgen {

/// Finds the pinned objects that many old slots point at. Those slots would have to be remembered and
/// rescanned by every young collection, in case the object can move at last. Cementing promises that it will
/// not before the next full one, so they can be forgotten.
class CementTable {
public:
    /// `size` is a power of two.
    CementTable(bool enabled, std::uint32_t size, std::uint32_t threshold);

    /// Counts one more old slot that points at a pinned object. True if it is cemented already, so that the
    /// slot need not be remembered.
    bool absorbs(Reference object) {
        if (!enabled_)
            return false;
        Entry& entry = entries_[indexOf(object)];
        if (!entry.owner) [[unlikely]]
            claim(object);
        if (entry.owner != object)
            return false;
        if (entry.slots == threshold_)
            return true;
        ++entry.slots;
        return false;
    }

    bool isCemented(Reference object) const;
    /// Between collections, when only cemented objects own an entry.
    const std::vector<Reference>& cemented() const { return owners_; }

    /// After each collection: an object must reach the threshold within one.
    void forgetCandidates();
    void clear();

private:
    struct Entry {
        Reference owner;
        std::uint32_t slots = 0;
    };

    /// There is no probing: the first object to reach an entry owns it.
    std::size_t indexOf(Reference object) const {
        const std::uint64_t hash = object.offset() >> 3;
        return (hash ^ (hash >> indexBits_)) & indexMask_;
    }

    [[gnu::noinline]] void claim(Reference object);

    bool enabled_;
    int indexBits_;
    std::uint32_t indexMask_;
    std::uint32_t threshold_;
    std::vector<Entry> entries_;
    std::vector<Reference> owners_;
};

}  // namespace gclab::sgen
