#include "core/collectors/g1/rebuilder.h"

#include <algorithm>
#include <bit>

namespace gclab::g1 {
namespace {

constexpr Bytes stepSize = 64_KiB;

}  // namespace

Rebuilder::Rebuilder(const Heap& heap, const Regions& regions, RememberedSets& sets,
                     const GreyStack& greyStack, bool needed)
    : regions_{regions}, sets_{sets}, tracer_{heap, greyStack} {
    for (const Region& region : regions.all())
        if (needed && region.isTenured())
            unscanned_.push_back(region.contents());
}

void Rebuilder::step(WorkCounter& counter) {
    AddressRange& range = unscanned_.back();
    const Address end = std::min(range.start + stepSize, range.end());
    cards_.clear();
    regions_.geometry().cards.forEachCard(AddressRange::between(range.start, end), [this](AddressRange card) {
        cards_.push_back(regions_.objectStarts().contentsOf(card));
    });
    range = AddressRange::between(end, range.end());
    if (range.size == 0_B)
        unscanned_.pop_back();

    tracer_.walkCards(cards_, [&](Slot slot) {
        counter.count(Work::SlotWalked, 1);
        if (const Reference value = tracer_.memory().load<NarrowSlots>(slot);
            sets_.rememberIfTracked(slot, value)) {
            counter.count(Work::CardRemembered, 1);
            tracer_.heap().tell(Action::Remembered, value, slot, Why::MostGarbage);
        }
    });
    counter.count(Work::CardChecked, cards_.size());
    for (const CardContents& card : cards_)
        counter.count(Work::ObjectWalked, std::popcount(card.starts));
}

}  // namespace gclab::g1
