#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// A stretch of time in which the collector worked beside the program.
struct ConcurrentSpan {
    ModelTime start{};
    ModelTime end{};
    /// Less than the whole only where spans have been merged across a gap.
    ModelTime busy{};
    /// Indexes `CollectorTerms::concurrentTasks`. Of merged spans, the busier one's.
    std::uint8_t task = 0;
    bool operator==(const ConcurrentSpan&) const = default;
};

/// A run's concurrent work, in bounded memory. When it is full, short neighbours merge, and the total of
/// their busy time stays exact.
class ConcurrentRecord {
public:
    static constexpr std::size_t budget = 8192;

    ConcurrentRecord() = default;
    /// As `spans` gave them.
    explicit ConcurrentRecord(std::vector<ConcurrentSpan> spans) : spans_{std::move(spans)} {}

    /// Pieces arrive in the order of time.
    void add(const ConcurrentWorkDone& piece);

    std::span<const ConcurrentSpan> spans() const { return spans_; }

private:
    void coarsen();

    std::vector<ConcurrentSpan> spans_;
};

}  // namespace gclab
