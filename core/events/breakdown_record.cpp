#include "core/events/breakdown_record.h"

#include <algorithm>
#include <utility>

namespace gclab {
namespace {

Bytes footprintOf(const ReferenceBreakdown& breakdown) {
    Bytes size{sizeof breakdown};
    for (const ReferenceBreakdown::Phase& phase : breakdown.phases) {
        for (const ReferenceBreakdown::Pass& pass : phase.passes)
            size += Bytes{sizeof pass + pass.workers.size() * sizeof(ReferenceBreakdown::Share)};
    }
    return size;
}

}  // namespace

void BreakdownRecord::add(std::uint64_t pause, std::shared_ptr<const ReferenceBreakdown> breakdown) {
    held_ += footprintOf(*breakdown);
    entries_.push_back({pause, std::move(breakdown)});
    for (; held_ > budget; entries_.pop_front())
        held_ -= footprintOf(*entries_.front().breakdown);
}

const ReferenceBreakdown* BreakdownRecord::of(std::uint64_t pause) const {
    const auto entry = std::ranges::lower_bound(entries_, pause, {}, &Entry::pause);
    return entry != entries_.end() && entry->pause == pause ? entry->breakdown.get() : nullptr;
}

std::optional<std::uint64_t> BreakdownRecord::latestPause() const {
    return entries_.empty() ? std::nullopt : std::optional{entries_.back().pause};
}

}  // namespace gclab
