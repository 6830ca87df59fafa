#include "core/analysis/node_watch.h"

#include <utility>

namespace gclab {

NodeWatch::NodeWatch(std::shared_ptr<const Timeline> timeline)
    : timeline_{std::move(timeline)},
      zeros_(timeline_->description().nodes.size()),
      counter_{timeline_->description().nodes} {
    counter_.install(zeros_);
}

void NodeWatch::reset() {
    counter_.reset(now());
    resetAt_ = timeline_->latest().time;
}

std::vector<std::uint64_t> NodeWatch::tagged(std::vector<std::uint64_t> counts) const {
    for (std::size_t node = 0; node < counts.size(); ++node) {
        if (tag_ && !timeline_->description().nodes[node].tags[*tag_])
            counts[node] = 0;
    }
    return counts;
}

NodeCounter::Counts NodeWatch::now() const {
    const std::vector<std::uint64_t>& latest = timeline_->latest().nodeCounts;
    return latest.empty() ? zeros_ : latest;
}

}  // namespace gclab
