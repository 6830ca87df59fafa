#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/events/run_description.h"

namespace gclab {

/// A run's nodes, nested by their spans under the methods that hold them.
class SyntaxTree {
public:
    /// The root, a method or a node. An item comes after its parent.
    struct Item {
        std::size_t parent = 0;
        /// Its place among its parent's children.
        std::size_t row = 0;
        /// In the order of the source.
        std::vector<std::size_t> children;
        /// Indexes `RunDescription::methods`.
        std::uint32_t method = 0;
        /// Indexes `RunDescription::nodes`, if it is one.
        std::optional<std::size_t> node;
    };

    static constexpr std::size_t root = 0;

    SyntaxTree() = default;
    /// With a tag it holds only the nodes that have it, and the methods that have such nodes.
    SyntaxTree(const RunDescription& run, std::optional<NodeTag> tag);

    const Item& operator[](std::size_t item) const { return items_[item]; }
    std::size_t size() const { return items_.size(); }
    /// For each item: a node's own count, or the sum of all the nodes in a method.
    std::vector<std::uint64_t> countsFrom(std::span<const std::uint64_t> nodeCounts) const;

private:
    std::size_t add(std::size_t parent, std::uint32_t method, std::optional<std::size_t> node);

    std::vector<Item> items_{Item{}};
};

}  // namespace gclab
