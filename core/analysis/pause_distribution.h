#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/pause_record.h"

namespace gclab {

/// The lengths of the pauses that start in a range, good to three significant digits. Folded pauses count
/// only if the range holds the whole run.
class PauseDistribution {
public:
    struct Bin {
        /// From this length, up to but not including `to`.
        ModelTime from{};
        ModelTime to{};
        std::uint64_t count = 0;
    };

    struct Step {
        /// The share of pauses, above 0 and up to 1, that are no longer than `duration`.
        double share = 0;
        ModelTime duration{};
    };

    PauseDistribution(const PauseRecord& record, TimeRange range);

    std::uint64_t count() const { return count_; }
    /// The least length that `share` of the pauses do not exceed: 0.99 gives p99. None with no pauses.
    std::optional<ModelTime> percentile(double share) const;
    /// Adjacent bins of equal width on a log scale, from the shortest pause's to the longest's. Their edges
    /// are the same for every run.
    std::vector<Bin> histogram(int binsPerDecade = 10) const;
    /// A step for each length, rising. There are at most 900 to a decade.
    std::vector<Step> percentileCurve() const;

private:
    DurationCounts counts_;
    std::uint64_t count_ = 0;
    ModelTime longest_{};
};

}  // namespace gclab
