#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// One stall, or several neighbours. Threads wait side by side, so `total` may exceed `end - start`.
struct StallSpan {
    ModelTime start{};
    ModelTime end{};
    std::uint64_t count = 0;
    ModelTime total{};
    ModelTime longest{};
    /// Of the longest.
    StallKind kind = StallKind::Allocation;

    void add(const StallSpan& other);
    bool operator==(const StallSpan&) const = default;
};

/// A run's stalls, in bounded memory. When it is full, close neighbours merge, and the totals stay exact.
class StallRecord {
public:
    static constexpr std::size_t budget = 8192;

    StallRecord() = default;
    /// As `spans` gave them.
    explicit StallRecord(std::vector<StallSpan> spans) : spans_{std::move(spans)} {}

    /// Stalls arrive in the order of their ends.
    void add(const ThreadStalled& stall);

    /// In the order of their ends.
    std::span<const StallSpan> spans() const { return spans_; }
    StallSpan totals() const;

private:
    void coarsen();

    std::vector<StallSpan> spans_;
};

}  // namespace gclab
