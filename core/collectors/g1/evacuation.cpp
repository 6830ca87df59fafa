#include "core/collectors/g1/evacuation.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gclab::g1 {
namespace {

constexpr std::size_t mostGreyAmongCards = 128;

}  // namespace

Destination::Destination(Regions& regions, Space space, Region* first, std::size_t limit)
    : regions_{regions}, space_{space}, limit_{limit} {
    open(first);
}

Region* Destination::close() {
    if (current_)
        regions_.setTop(*current_, room_.top);
    return current_;
}

void Destination::open(Region* region) {
    current_ = region;
    room_ = region ? BumpSpace{AddressRange::between(region->top, region->end)} : BumpSpace{};
}

[[gnu::noinline]] Reference Destination::allocateInNextRegion(Bytes size) {
    close();
    open(taken_.size() < limit_ ? regions_.take(space_) : nullptr);
    if (current_)
        taken_.push_back(current_);
    return room_.allocate(size);
}

Evacuation::Evacuation(const Workspace& workspace, const Plan& plan, Collection& collection)
    : workspace_{workspace},
      plan_{plan},
      collection_{collection},
      memory_{workspace.heap.memory()},
      heapRange_{workspace.regions.range()},
      roles_{workspace.regions.roles()},
      tracer_{workspace.heap, workspace.greyStack, scanStack},
      stranded_{workspace.heap},
      scavenger_{tracer_, stranded_, plan.tenuringThreshold,
                 [this](Reference object) { return workspace_.regions.of(object).pins > 0; }},
      survivors_{workspace.regions, Space::Survivor, nullptr, plan.survivorLimit},
      old_{workspace.regions, Space::Old, workspace.regions.filling, workspace.regions.freeCount()},
      largestBuffered_{plan.buffers.largestObject()} {
    workspace.sets.merge(plan.backlog.cards);
    collection.count(Work::CardMerged, plan.backlog.cards.size() + plan.backlog.entries.all);
    for (const Region* const region : plan.old) {
        collection.count(Work::CardMerged, workspace.sets.cardCount(*region));
        workspace.sets.merge(*region);
        workspace.sets.untrack(*region);
    }
    for (const Region* const region : plan.regions()) {
        roles_[region->bottom] = Role::Collected;
        workspace.heap.tell(Action::Chosen, region->range(),
                            region->isYoung() ? Why::IsYoung : Why::MostGarbage);
    }
    workspace.references.startDiscovery();
    tracer_.discoverWith(workspace.references, *this);
}

// The copying that cards and roots cause is reported later, with the rest.
void Evacuation::followCards() {
    Tracer<NarrowSlots> scanner{workspace_.heap, workspace_.greyStack};
    scanner.scanCards(workspace_.sets.takeCards(collection_), [this](Slot slot) {
        visit(slot);
        if (tracer_.greyCount() > mostGreyAmongCards)
            drain();
    });
    scanner.report(collection_);
}

void Evacuation::keepPinned(std::span<const Reference> pinned) {
    for (const Reference object : pinned) {
        if (roles_[object] == Role::Collected) {
            evacuate(Slot{}, object);  // It stays, so no slot is written.
            collection_.count(Figure::Pinned, 1);
        }
    }
    collection_.count(Work::RootScanned, pinned.size());
}

void Evacuation::keepAlive(Slot slot) {
    visit(slot);
}

[[gnu::noinline]] void Evacuation::drain() {
    while (!tracer_.isDrained()) {
        const std::uint64_t copiedBefore = objectsCopied_;
        const std::size_t greyBefore = tracer_.greyCount();
        tracer_.scanSome([this](Via auto slot) { visit(slot); });
        sharing_.noteStretch(objectsCopied_ - copiedBefore, greyBefore, tracer_.greyCount());
    }
}

inline void Evacuation::visit(Via auto slot) {
    const Reference object = memory_.load<NarrowSlots>(slot);
    if (!object)
        return;
    if (roles_[object] == Role::Collected)
        evacuate(slot, object);
    else if (roles_[object] == Role::PresumedDead) [[unlikely]]
        roles_[object] = Role::Tracked;
    if (heapRange_.contains(slot) && staysTenured(roles_[slot]))
        remembered_ += remember(slot) ? 1 : 0;
}

inline bool Evacuation::remember(Via auto slot) {
    const Reference object = memory_.load<NarrowSlots>(slot);
    const bool noted = workspace_.sets.remember(slot, object);
    if (noted)
        workspace_.refinement.log(slot, object);
    if (tracer_.witnessAt(slot) && noted)
        workspace_.heap.tell(Action::Remembered, object, slot);
    return noted;
}

inline void Evacuation::evacuate(Via auto slot, Reference object) {
    Region& source = workspace_.regions.of(object);
    const auto moveTo = [&](Destination& destination, Bytes size) {
        const Reference copy = source.pins == 0 ? destination.allocate(size) : Reference{};
        if (copy) {
            source.survived += size;
            ++objectsCopied_;
        }
        return copy;
    };
    scavenger_.evacuate(
        slot, object,
        [&](Bytes size) { return source.space == Space::Old ? Reference{} : moveTo(survivors_, size); },
        [&](Bytes size) {
            const Reference copy = moveTo(old_, size);
            if (copy) {
                workspace_.regions.objectStarts().add(copy, size);
                result_.buffered += size <= largestBuffered_ ? size : 0_B;
            }
            return copy;
        });
}

bool Evacuation::isAlive(Reference object) const {
    return roles_[object] != Role::Collected || HeaderWord{memory_, object}.hasSurvived();
}

void Evacuation::report(Collection& collection) {
    tracer_.report(collection);
    result_.copied += scavenger_.report(collection);
    countRememberedSlots(collection, std::exchange(remembered_, 0));
}

Result Evacuation::freeRegions() {
    Regions& regions = workspace_.regions;
    const RegionList collected = plan_.regions();
    survivors_.close();
    if (result_.buffered > 0_B)
        old_.waste(plan_.buffers.waste());
    regions.filling = old_.close();
    result_.survivors = survivors_.taken();
    result_.ages = scavenger_.ages();
    for (const Region* const region : collected)
        result_.promoted += region->isYoung() ? region->survived : 0_B;
    for (const Region* const region : result_.survivors)
        result_.promoted -= region->used();

    const std::vector<PinnedObject> stranded = stranded_.release();
    for (auto first = stranded.begin(); first != stranded.end();) {
        const Address end = regions.of(first->extent.start).end;
        const auto last =
            std::find_if(first, stranded.end(), [&](const auto& each) { return each.extent.start >= end; });
        keepRegion({first, last});
        first = last;
    }
    rememberSlotsOf(stranded);
    for (Region* const region : collected)
        if (roles_[region->bottom] == Role::Collected)
            regions.free(*region);
    collection_.count(Work::RegionHandled, collected.size());
    collection_.count(Figure::PromotedBytes, result_.promoted.count());
    collection_.count(Figure::TenuringThreshold, plan_.tenuringThreshold);
    collection_.setSurvivorsByAge(result_.ages);
    return std::move(result_);
}

// The gaps between the objects count as used until marking finds them.
void Evacuation::keepRegion(std::span<const PinnedObject> objects) {
    Regions& regions = workspace_.regions;
    Region& region = regions.of(objects.front().extent.start);
    if (region.isYoung())
        result_.promoted += region.used();
    regions.tenure(region);
    if (Witness* const witness = workspace_.heap.witness())
        witness->abandoned(region.contents());
    Bytes live;
    for (const PinnedObject& object : objects) {
        regions.objectStarts().add(objectAt(object.extent.start), object.extent.size);
        live += object.extent.size;
    }
    if (region.pins > 0) {
        collection_.count(Figure::PinCostBytes, (regions.geometry().regionSize - live).count());
    } else {
        collection_.count(Figure::StrandedBytes, live.count());
        result_.failed = true;
    }
}

// They were scanned before it was known that they would be old.
void Evacuation::rememberSlotsOf(std::span<const PinnedObject> objects) {
    auto visit = [this](Slot slot) { remember(slot); };
    for (const PinnedObject& object : objects)
        collection_.count(Work::SlotScanned,
                          tracer_.descriptorOf(object.type)
                              .forEachSlot<NarrowSlots>(memory_, objectAt(object.extent.start), visit));
}

}  // namespace gclab::g1
