#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/events/node_counter.h"
#include "core/events/timeline.h"

namespace gclab {

/// A watcher's own NodeCounter on a growing Timeline. It counts from the run's start, and acts at the latest
/// moment that the Timeline has seen. The tag only filters, so it can be changed without losing counts.
class NodeWatch {
public:
    explicit NodeWatch(std::shared_ptr<const Timeline> timeline);

    void setEnabled(bool enabled) { counter_.setEnabled(enabled, now()); }
    void reset();
    void setTag(std::optional<NodeTag> tag) { tag_ = tag; }
    /// Watches a copy of its Timeline instead, and so stands still when that does.
    void moveTo(std::shared_ptr<const Timeline> copy) { timeline_ = std::move(copy); }

    const std::shared_ptr<const Timeline>& timeline() const { return timeline_; }
    bool isEnabled() const { return counter_.isEnabled(); }
    std::optional<NodeTag> tag() const { return tag_; }
    /// When it was last reset, if ever.
    std::optional<ModelTime> resetAt() const { return resetAt_; }
    /// For each node. Those without the tag have 0.
    std::vector<std::uint64_t> counts() const { return tagged(counter_.counts(now())); }
    /// Any other counts, with 0 for the nodes without the tag.
    std::vector<std::uint64_t> tagged(std::vector<std::uint64_t> counts) const;

private:
    NodeCounter::Counts now() const;

    std::shared_ptr<const Timeline> timeline_;
    std::vector<std::uint64_t> zeros_;
    NodeCounter counter_;
    std::optional<NodeTag> tag_;
    std::optional<ModelTime> resetAt_;
};

}  // namespace gclab
