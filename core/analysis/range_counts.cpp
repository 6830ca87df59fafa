#include "core/analysis/range_counts.h"

#include <algorithm>

namespace gclab {
namespace {

const Snapshot beforeTheRun;

/// A later snapshot's list may be longer.
template <class Count, class Subtract>
std::vector<Count> growthOf(const std::vector<Count>& earlier, std::vector<Count> later, Subtract subtract) {
    for (std::size_t index = 0; index < std::min(earlier.size(), later.size()); ++index)
        subtract(later[index], earlier[index]);
    return later;
}

}  // namespace

RangeCounts::RangeCounts(const Timeline& timeline, TimeRange range)
    : first_{&beforeTheRun}, last_{&timeline.latest()} {
    for (const auto& snapshot : timeline.snapshots()) {
        if (snapshot->time <= range.from && snapshot->time > ModelTime{})
            first_ = snapshot.get();
        if (snapshot->time >= range.to && snapshot->time < last_->time)
            last_ = snapshot.get();
    }
    if (range.from > ModelTime{} && range.from >= last_->time)
        first_ = last_;
    wholeRun_ = first_ == &beforeTheRun && last_ == &timeline.latest();
}

std::vector<Allocated> RangeCounts::allocatedByType() const {
    return growthOf(first_->allocatedByType, last_->allocatedByType, [](Allocated& now, Allocated before) {
        now.objects -= before.objects;
        now.bytes -= before.bytes;
    });
}

std::vector<std::uint64_t> RangeCounts::nodeCounts() const {
    return growthOf(first_->nodeCounts, last_->nodeCounts,
                    [](std::uint64_t& now, std::uint64_t before) { now -= before; });
}

std::vector<NativeAccesses> RangeCounts::nativeAccesses() const {
    return growthOf(first_->nativeAccesses, last_->nativeAccesses,
                    [](NativeAccesses& now, const NativeAccesses& before) {
                        now.copies -= before.copies;
                        now.pins -= before.pins;
                        now.copied -= before.copied;
                        now.time -= before.time;
                    });
}

}  // namespace gclab
