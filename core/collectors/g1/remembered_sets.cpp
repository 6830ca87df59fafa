#include "core/collectors/g1/remembered_sets.h"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

namespace gclab::g1 {

std::size_t CardSet::size() {
    if (distinct_ < cards_.size()) {
        const auto added = cards_.begin() + static_cast<std::ptrdiff_t>(distinct_);
        std::sort(added, cards_.end());
        std::ranges::inplace_merge(cards_, added);
        cards_.erase(std::ranges::unique(cards_).begin(), cards_.end());
        distinct_ = cards_.size();
    }
    return distinct_;
}

// Repeats are weeded out whenever the list has doubled.
void CardSet::append(std::uint32_t card) {
    if (cards_.size() > 2 * distinct_ + 64)
        size();
    cards_.push_back(card);
}

RememberedSets::RememberedSets(Regions& regions)
    : regions_{regions},
      roles_{regions.roles()},
      dirtyCards_{regions.range().end(), regions.geometry().cards},
      entries_(regions.all().size()) {}

void RememberedSets::track(const Region& region, bool complete) {
    roles_[region.bottom] = Role::Tracked;
    entryOf(region) = {.complete = complete};
}

void RememberedSets::untrack(const Region& region) {
    if (isTracked(region))
        roles_[region.bottom] = Role::Untracked;
    entryOf(region) = {};
}

void RememberedSets::declareComplete() {
    for (Entry& entry : entries_)
        entry.complete = true;
}

void RememberedSets::clear() {
    dirtyCards_.clear();
    for (const Region& region : regions_.all())
        if (isTracked(region))
            untrack(region);
}

void RememberedSets::merge(std::span<const std::uint32_t> cards) {
    for (const std::uint32_t number : cards)
        dirtyCards_.dirty(slotAt(dirtyCards_.grid().card(number).start));
}

// A set is not told when a card's region is freed, so some of its cards are stale.
std::span<const CardContents> RememberedSets::takeCards(Collection& collection) {
    return dirtyCards_.takeDirty(collection, [this](AddressRange card) {
        const bool inUse = staysTenured(roles_[card.start]) && card.start < regions_.of(card.start).top;
        return inUse ? std::optional{regions_.objectStarts().contentsOf(card)} : std::nullopt;
    });
}

void RememberedSets::describe(Workings& workings) const {
    workings.ranges.push_back(dirtyCards_.describe());
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const auto numbers = entries_[index].cards.numbers();
        if (numbers.empty() || !isTracked(regions_.all()[index]))
            continue;
        Workings::Ranges& set = workings.ranges.emplace_back(Workings::Ranges{
            .name = fmt::format("cards into region {}", index + 1), .kind = RangeKind::DirtyCard});
        for (const std::uint32_t number : std::set(numbers.begin(), numbers.end()))
            set.ranges.push_back(dirtyCards_.grid().card(number));
    }
}

}  // namespace gclab::g1
