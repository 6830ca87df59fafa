#include "core/analysis/syntax_tree.h"

#include <algorithm>
#include <tuple>

namespace gclab {
namespace {

/// Each node comes before those within it. Of two with one span, the outer was made later.
std::vector<std::size_t> inSourceOrder(const std::vector<NodeDescription>& nodes,
                                       std::optional<NodeTag> tag) {
    std::vector<std::size_t> order;
    for (std::size_t node = nodes.size(); node-- > 0;) {
        if (!tag || nodes[node].tags[*tag])
            order.push_back(node);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t node) {
        return std::tuple{nodes[node].file, nodes[node].begin, -std::int64_t{nodes[node].end}};
    });
    return order;
}

bool encloses(const NodeDescription& outer, const NodeDescription& later) {
    return outer.file == later.file && later.end <= outer.end;
}

}  // namespace

SyntaxTree::SyntaxTree(const RunDescription& run, std::optional<NodeTag> tag) {
    struct Open {
        const NodeDescription* node;
        std::size_t item;
    };
    std::vector<Open> open;
    std::vector<std::size_t> methodItems(run.methods.size(), root);
    for (const std::size_t index : inSourceOrder(run.nodes, tag)) {
        const NodeDescription& node = run.nodes[index];
        while (!open.empty() && !encloses(*open.back().node, node))
            open.pop_back();
        if (open.empty() && methodItems[node.method] == root)
            methodItems[node.method] = add(root, node.method, std::nullopt);
        const std::size_t parent = open.empty() ? methodItems[node.method] : open.back().item;
        open.push_back({&node, add(parent, items_[parent].method, index)});
    }
}

std::size_t SyntaxTree::add(std::size_t parent, std::uint32_t method, std::optional<std::size_t> node) {
    items_.push_back(
        {.parent = parent, .row = items_[parent].children.size(), .method = method, .node = node});
    items_[parent].children.push_back(items_.size() - 1);
    return items_.size() - 1;
}

std::vector<std::uint64_t> SyntaxTree::countsFrom(std::span<const std::uint64_t> nodeCounts) const {
    std::vector<std::uint64_t> counts(items_.size());
    std::vector<std::uint64_t> within(items_.size());
    for (std::size_t index = items_.size(); --index > root;) {
        const Item& item = items_[index];
        counts[index] = item.node ? nodeCounts[*item.node] : within[index];
        within[item.parent] += within[index] + (item.node ? counts[index] : 0);
    }
    return counts;
}

}  // namespace gclab
