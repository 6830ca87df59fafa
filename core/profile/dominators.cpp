#include "core/profile/dominators.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace gclab::profile {
namespace {

using Node = std::uint32_t;
constexpr Node noNode = UINT32_MAX;

/// The edges, sorted by where they start.
class Adjacency {
public:
    Adjacency(Node nodeCount, const std::vector<Edge>& edges, const StopPoll& poll)
        : starts_(nodeCount + 1), targets_(edges.size()) {
        for (const Edge edge : edges)
            ++starts_[edge.from];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Edge edge : edges) {
            poll();
            targets_[--starts_[edge.from]] = edge.to;
        }
    }

    std::span<const Node> of(Node node) const {
        return {targets_.data() + starts_[node], targets_.data() + starts_[node + 1]};
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Node> targets_;
};

/// Numbers the nodes in the order in which a depth-first search meets them.
struct SearchTree {
    SearchTree(Node nodeCount, const Adjacency& successors, const StopPoll& poll)
        : numberOf(nodeCount, noNode) {
        parent.reserve(nodeCount);
        for (std::vector<Edge> pending{{0, 0}}; !pending.empty();) {
            poll();
            const auto [parentNumber, node] = pending.back();
            pending.pop_back();
            if (numberOf[node] != noNode)
                continue;
            numberOf[node] = static_cast<Node>(parent.size());
            parent.push_back(parentNumber);
            for (const Node next : successors.of(node))
                if (numberOf[next] == noNode)
                    pending.push_back({numberOf[node], next});
        }
    }

    std::vector<Node> numberOf;
    /// For each number, the number of that node's parent.
    std::vector<Node> parent;
};

/// Lengauer and Tarjan (1979), with path compression. Nodes go by their depth-first numbers. A node's
/// semidominator is the lowest from which a path leads to it through higher numbers alone.
class LengauerTarjan {
public:
    explicit LengauerTarjan(std::vector<Node> parents)
        : ancestor_{std::move(parents)}, semi_(ancestor_.size()), dominator_(ancestor_.size()) {
        std::iota(semi_.begin(), semi_.end(), 0);
        best_ = semi_;
    }

    std::vector<Node> solve(const Adjacency& predecessors, const StopPoll& poll) && {
        // The nodes that wait for their semidominator's turn are chained through `dominator_`.
        std::vector<Node> firstWaiting(semi_.size(), noNode);
        for (auto node = static_cast<Node>(semi_.size()); node-- > 0;) {
            poll();
            for (Node waiting = firstWaiting[node]; waiting != noNode;) {
                const Node best = bestAbove(waiting, node);
                waiting = std::exchange(dominator_[waiting], semi_[best] < node ? best : node);
            }
            if (node == 0)
                break;
            for (const Node from : predecessors.of(node))
                semi_[node] = std::min(semi_[node], from <= node ? from : semi_[bestAbove(from, node)]);
            dominator_[node] = std::exchange(firstWaiting[semi_[node]], node);
        }
        for (Node node = 1; node < semi_.size(); ++node)
            if (dominator_[node] != semi_[node])
                dominator_[node] = dominator_[dominator_[node]];
        return std::move(dominator_);
    }

private:
    /// Of `start` and those of its ancestors that are past `limit`: the one with the lowest semidominator.
    Node bestAbove(Node start, Node limit) {
        for (Node at = start; ancestor_[at] > limit; at = ancestor_[at])
            path_.push_back(at);
        for (; !path_.empty(); path_.pop_back()) {
            const Node at = path_.back();
            const Node above = ancestor_[at];
            if (semi_[best_[above]] < semi_[best_[at]])
                best_[at] = best_[above];
            ancestor_[at] = ancestor_[above];
        }
        return best_[start];
    }

    std::vector<Node> ancestor_;
    std::vector<Node> semi_;
    std::vector<Node> dominator_;
    std::vector<Node> best_;
    std::vector<Node> path_;
};

}  // namespace

std::vector<std::uint32_t> immediateDominators(std::uint32_t nodeCount, std::vector<Edge> edges,
                                               const StopPoll& poll) {
    SearchTree tree{nodeCount, Adjacency{nodeCount, edges, poll}, poll};
    for (Edge& edge : edges)
        edge = {tree.numberOf[edge.to], tree.numberOf[edge.from]};
    const Adjacency predecessors{nodeCount, std::exchange(edges, {}), poll};
    const std::vector<Node> byNumber = LengauerTarjan{std::move(tree.parent)}.solve(predecessors, poll);

    std::vector<Node> nodeOf(nodeCount);
    for (Node node = 0; node < nodeCount; ++node)
        nodeOf[tree.numberOf[node]] = node;
    std::vector<Node> dominators = std::move(tree.numberOf);
    for (Node& entry : dominators)
        entry = nodeOf[byNumber[entry]];
    return dominators;
}

}  // namespace gclab::profile
