#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>

#include "core/events/reference_figures.h"

namespace gclab {

/// The reference breakdowns of the latest pauses, in bounded memory.
class BreakdownRecord {
public:
    /// The budget is in bytes, since a breakdown grows with the number of workers.
    static constexpr Bytes budget = 8_MiB;

    struct Entry {
        std::uint64_t pause = 0;
        std::shared_ptr<const ReferenceBreakdown> breakdown;
    };

    /// Pauses count from 0 in their run, and arrive in order.
    void add(std::uint64_t pause, std::shared_ptr<const ReferenceBreakdown> breakdown);

    /// Null unless it is kept.
    const ReferenceBreakdown* of(std::uint64_t pause) const;
    std::optional<std::uint64_t> latestPause() const;
    const std::deque<Entry>& entries() const { return entries_; }

private:
    std::deque<Entry> entries_;
    Bytes held_;
};

}  // namespace gclab
