#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/events/timeline.h"

namespace gclab {

/// Bytes in use in each space. They are fractional between two measurements.
using UsedBytes = std::array<double, maxSpaces>;

double sumOf(const UsedBytes& used);

/// The moments of least and most use within one stretch of time.
struct UsageExtremes {
    UsedBytes least{};
    UsedBytes most{};
};

/// Heap use in each of `columns` equal parts of `range`, or nothing where the run has not been. It joins
/// the samples and both sides of every pause, so no peak is lost however the samples were thinned.
std::vector<std::optional<UsageExtremes>> usageColumns(const Timeline& timeline, TimeRange range,
                                                       int columns);

}  // namespace gclab
