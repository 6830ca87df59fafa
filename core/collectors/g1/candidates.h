#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/collectors/g1/predictors.h"
#include "core/collectors/g1/remembered_sets.h"
#include "core/settings/settings.h"

namespace gclab::g1 {

/// The old regions that mixed pauses will collect, in the order that gives G1 its name: the most garbage for
/// the time it takes comes first.
class Candidates {
public:
    Candidates(const Settings& settings, Regions& regions, RememberedSets& sets,
               const PausePredictor& predictor);

    /// At Remark: starts a remembered set for each region that may be worth collecting. False if there is
    /// none.
    bool trackSparseRegions();
    /// At Cleanup: ranks them, and gives up the worst. The region that promotion is filling is left out.
    void choose();
    void clear() { ranked_.clear(); }

    bool empty() const { return ranked_.empty(); }
    /// What the next mixed pause must copy out of old regions at least.
    Bytes liveInNextBatch() const;
    /// The regions for one mixed pause: the least batch, and more while they fit in `time`.
    RegionList take(Milliseconds time);

private:
    bool isSparse(const Region& region) const { return region.live() < liveLimit_; }
    Bytes reclaimable(const Region& region) const { return regions_.geometry().regionSize - region.live(); }
    Milliseconds costOf(const Region& region) const;
    std::size_t leastBatch() const { return (ranked_.size() + pauses_ - 1) / pauses_; }
    void spareTheWorst();

    Regions& regions_;
    RememberedSets& sets_;
    const PausePredictor& predictor_;
    Bytes liveLimit_;
    Bytes toleratedWaste_;
    std::uint32_t pauses_;
    std::size_t largestBatch_;
    std::size_t batch_ = 0;
    std::deque<Region*> ranked_;
};

}  // namespace gclab::g1
