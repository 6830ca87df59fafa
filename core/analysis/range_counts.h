#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/timeline.h"

namespace gclab {

/// What a run counted in a range. Counts are known only at snapshots, so the range is widened to the nearest
/// ones outside it. The timeline must outlive this, and not grow meanwhile.
class RangeCounts {
public:
    RangeCounts(const Timeline& timeline, TimeRange range);

    bool isWholeRun() const { return wholeRun_; }
    /// The moments between which it counts.
    ModelTime from() const { return first_->time; }
    ModelTime to() const { return last_->time; }

    /// Each is indexed as in a Snapshot.
    std::vector<Allocated> allocatedByType() const;
    std::vector<std::uint64_t> nodeCounts() const;
    std::vector<NativeAccesses> nativeAccesses() const;

private:
    const Snapshot* first_;
    const Snapshot* last_;
    bool wholeRun_;
};

}  // namespace gclab
