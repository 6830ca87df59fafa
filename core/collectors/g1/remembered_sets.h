#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/g1/regions.h"
#include "core/collectors/parts/card_table.h"
#include "core/heap/collection.h"

namespace gclab::g1 {

/// Cards, each counted once.
class CardSet {
public:
    /// False if it was the last to be added.
    bool add(std::uint64_t number) {
        const auto card = static_cast<std::uint32_t>(number);
        if (!cards_.empty() && cards_.back() == card)
            return false;
        append(card);
        return true;
    }

    std::size_t size();
    /// In no order, and some more than once.
    std::span<const std::uint32_t> numbers() const { return cards_; }

private:
    void append(std::uint32_t card);

    /// Sorted and distinct up to `distinct_`.
    std::vector<std::uint32_t> cards_;
    std::size_t distinct_ = 0;
};

/// Knows which tenured cards may point into a region, so that a pause can empty it without a look at the rest
/// of the heap. The young regions are always collected together, so they share one set: the dirty cards.
/// A tenured region has a set only while it is tracked.
class RememberedSets {
public:
    explicit RememberedSets(Regions& regions);

    /// A tenured slot now holds `value`. Says whether that had to be noted.
    bool remember(Slot slot, Reference value) {
        if (roles_[value] != Role::Young)
            return rememberIfTracked(slot, value);
        dirtyCards_.dirty(slot);
        return true;
    }

    /// The same for the write barrier, which the heap's witness hears of.
    void rememberStore(Slot slot, Reference value, const Heap& heap) {
        if (roles_[value] == Role::Young)
            dirtyCards_.dirtyForStore(slot, heap);
        else if (rememberIfTracked(slot, value))
            heap.tell(Action::Remembered, value, slot, Why::WriteBarrier);
    }

    /// Whether a tenured slot that holds `value` belongs in some set.
    bool concerns(Slot slot, Reference value) const {
        return roles_[value] == Role::Young || entersTrackedRegion(slot, value);
    }

    bool rememberIfTracked(Slot slot, Reference value) {
        return entersTrackedRegion(slot, value) &&
               entries_[regions_.indexOf(value)].cards.add(dirtyCards_.grid().numberOf(slot));
    }

    bool isDirty(Slot slot) const { return dirtyCards_.isDirty(slot); }

    /// Starts an empty set. Unless nothing points into the region yet, it is not complete until it is
    /// rebuilt.
    void track(const Region& region, bool complete);
    void untrack(const Region& region);
    void declareComplete();
    /// Forgets everything.
    void clear();

    bool isTracked(const Region& region) const { return roles_[region.bottom] == Role::Tracked; }
    bool isComplete(const Region& region) { return isTracked(region) && entryOf(region).complete; }
    std::size_t cardCount(const Region& region) { return entryOf(region).cards.size(); }

    /// Adds a region's set, or any cards, to those that the next `takeCards` returns.
    void merge(const Region& region) { merge(entryOf(region).cards.numbers()); }
    void merge(std::span<const std::uint32_t> cards);
    /// Cleans the dirty cards, and lists those that are still in use outside the regions being collected.
    std::span<const CardContents> takeCards(Collection& collection);
    /// Adds the dirty cards, and each set that is not empty.
    void describe(Workings& workings) const;

private:
    struct Entry {
        CardSet cards;
        bool complete = false;
    };

    bool entersTrackedRegion(Slot slot, Reference value) const {
        return roles_[value] == Role::Tracked && regions_.indexOf(slot) != regions_.indexOf(value);
    }
    Entry& entryOf(const Region& region) { return entries_[regions_.indexOf(region.bottom)]; }

    Regions& regions_;
    RegionLookup<Role> roles_;
    CardTable dirtyCards_;
    std::vector<Entry> entries_;
};

}  // namespace gclab::g1
