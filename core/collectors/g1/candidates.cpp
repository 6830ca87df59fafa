#include "core/collectors/g1/candidates.h"

#include <algorithm>

#include "core/collectors/g1/g1_parameters.h"

namespace gclab::g1 {

Candidates::Candidates(const Settings& settings, Regions& regions, RememberedSets& sets,
                       const PausePredictor& predictor)
    : regions_{regions},
      sets_{sets},
      predictor_{predictor},
      liveLimit_{regions.geometry().regionSize * settings[mixedLivePercent] / 100},
      toleratedWaste_{regions.geometry().capacity() * settings[heapWastePercent] / 100},
      pauses_{settings[mixedCount]},
      largestBatch_{regions.geometry().percentOfRegions(settings[mixedMaxPercent])} {}

bool Candidates::trackSparseRegions() {
    bool any = false;
    for (const Region* const region : regions_.in(Space::Old)) {
        if (isSparse(*region)) {
            sets_.track(*region, false);
            any = true;
        }
    }
    return any;
}

void Candidates::choose() {
    for (Region* const region : regions_.in(Space::Old)) {
        if (sets_.isTracked(*region) && isSparse(*region) && region != regions_.filling)
            ranked_.push_back(region);
        else
            sets_.untrack(*region);
    }
    std::ranges::stable_sort(ranked_, std::greater{}, [this](const Region* region) {
        return static_cast<double>(reclaimable(*region).count()) / costOf(*region).count();
    });
    spareTheWorst();
    batch_ = leastBatch();
}

Bytes Candidates::liveInNextBatch() const {
    Bytes live;
    for (std::size_t rank = 0; rank < std::min(batch_, ranked_.size()); ++rank)
        live += ranked_[rank]->live();
    return live;
}

// A pinned region is passed over, and waits for the next cycle.
RegionList Candidates::take(Milliseconds time) {
    RegionList taken;
    for (; !ranked_.empty(); ranked_.pop_front()) {
        Region& region = *ranked_.front();
        if (region.pins > 0) {
            sets_.untrack(region);
            continue;
        }
        time -= costOf(region);
        if (taken.size() >= batch_ && (taken.size() >= largestBatch_ || time <= Milliseconds{}))
            break;
        taken.push_back(&region);
    }
    return taken;
}

Milliseconds Candidates::costOf(const Region& region) const {
    return predictor_.toEvacuateOld(region.live(), sets_.cardCount(region));
}

void Candidates::spareTheWorst() {
    const std::size_t fewest = leastBatch();
    Bytes waste;
    while (ranked_.size() > fewest && waste + reclaimable(*ranked_.back()) <= toleratedWaste_) {
        waste += reclaimable(*ranked_.back());
        sets_.untrack(*ranked_.back());
        ranked_.pop_back();
    }
}

}  // namespace gclab::g1
