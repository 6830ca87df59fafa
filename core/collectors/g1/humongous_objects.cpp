#include "core/collectors/g1/humongous_objects.h"

#include <algorithm>

#include "core/collectors/g1/g1_parameters.h"

namespace gclab::g1 {
namespace {

/// For each MiB of a region. An object that more cards point at is not likely to be dead.
constexpr std::size_t mostCardsPerMiB = 8;

}  // namespace

HumongousObjects::HumongousObjects(const Heap& heap, const Settings& settings, Regions& regions,
                                   RememberedSets& sets)
    : heap_{heap},
      regions_{regions},
      sets_{sets},
      eager_{settings[eagerReclaim]},
      mostCards_{mostCardsPerMiB * (std::max(regions.geometry().regionSize, 1_MiB) / 1_MiB)} {}

Reference HumongousObjects::allocate(TypeId type, Bytes size) {
    const Reference object = regions_.allocateHumongous(size);
    if (object && mayBeReclaimed(type))
        sets_.track(regions_.of(object), true);
    return object;
}

void HumongousObjects::presumeDead() {
    presumedDead_.clear();
    for (Region* const region : regions_.in(Space::Humongous)) {
        if (sets_.isComplete(*region) && sets_.cardCount(*region) <= mostCards_ && region->pins == 0) {
            sets_.merge(*region);
            regions_.roles()[region->bottom] = Role::PresumedDead;
            presumedDead_.push_back(region);
        }
    }
}

void HumongousObjects::freePresumedDead(Collection& collection) {
    const std::size_t before = regions_.freeCount();
    for (const Region* const region : presumedDead_)
        if (regions_.roles()[region->bottom] == Role::PresumedDead)
            regions_.freeHumongous(objectAt(region->bottom), Why::None);
    collection.count(Work::RegionHandled, regions_.freeCount() - before);
    if (regions_.freeCount() > before)
        collection.sampler().followAll(
            [this](Reference object) { return regions_.of(object).space ? object : Reference{}; },
            Follower::Among::BornOld);
}

bool HumongousObjects::trackAgain() {
    bool any = false;
    for (const Region* const region : regions_.in(Space::Humongous)) {
        const Reference object = regions_.humongousObjectOf(*region);
        if (object && !sets_.isTracked(*region) && mayBeReclaimed(typeIdOf(heap_.memory(), object))) {
            sets_.track(*region, false);
            any = true;
        }
    }
    return any;
}

bool HumongousObjects::mayBeReclaimed(TypeId type) const {
    return eager_ && !heap_.descriptorOf(type).hasReferences();
}

}  // namespace gclab::g1
