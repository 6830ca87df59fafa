#include "core/events/node_counter.h"

#include <algorithm>
#include <set>

namespace gclab {

NodeCounter::NodeCounter(std::span<const NodeDescription> nodes, std::optional<NodeTag> tag)
    : nodes_{nodes}, tag_{tag}, watched_(nodes.size()), counted_(nodes.size()) {}

void NodeCounter::install(Counts now) {
    if (state_ != State::Uninstalled)
        throw NodeCounterError{"The node counter has been installed before."};
    std::set<std::uint32_t> methodsThatRan;
    for (std::size_t node = 0; node < nodes_.size(); ++node)
        if (now[node] > 0)
            methodsThatRan.insert(nodes_[node].method);
    for (std::size_t node = 0; node < nodes_.size(); ++node)
        watched_[node] = tag_ ? nodes_[node].tags[*tag_] : !methodsThatRan.contains(nodes_[node].method);
    seen_.assign(now.begin(), now.end());
    state_ = State::Enabled;
}

void NodeCounter::setEnabled(bool enabled, Counts now) {
    catchUp(now);
    state_ = enabled ? State::Enabled : State::Disabled;
}

void NodeCounter::reset(Counts now) {
    catchUp(now);
    std::ranges::fill(counted_, 0);
}

void NodeCounter::dispose(Counts now) {
    catchUp(now);
    state_ = State::Disposed;
}

void NodeCounter::tagKind(std::uint32_t kind, Counts now) {
    catchUp(now);
    for (std::size_t node = 0; node < nodes_.size() && tag_; ++node)
        if (nodes_[node].kind == kind)
            watched_[node] = true;
}

std::vector<std::uint64_t> NodeCounter::counts(Counts now) const {
    std::vector<std::uint64_t> result = counted_;
    for (std::size_t node = 0; node < result.size() && isEnabled(); ++node)
        if (watched_[node])
            result[node] += now[node] - seen_[node];
    return result;
}

void NodeCounter::catchUp(Counts now) {
    if (state_ == State::Uninstalled)
        throw NodeCounterError{"The node counter is not installed yet."};
    if (state_ == State::Disposed)
        throw NodeCounterError{"The node counter has been disposed."};
    counted_ = counts(now);
    seen_.assign(now.begin(), now.end());
}

}  // namespace gclab
