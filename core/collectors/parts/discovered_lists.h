#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/heap/address.h"

namespace gclab {

/// The references of one strength that a trace has found, on one list for each worker.
class DiscoveredLists {
public:
    /// Its head is at the back.
    using List = std::vector<Reference>;

    DiscoveredLists() = default;
    explicit DiscoveredLists(std::size_t workers) : lists_(workers) {}

    std::size_t size() const { return lists_.size(); }
    List& operator[](std::size_t worker) { return lists_[worker]; }
    std::uint64_t total() const;

    /// Leaves the first `workers` lists with at most one more than their share each, and the rest empty.
    /// Returns how many references it moved.
    std::uint64_t balance(std::size_t workers);
    void clear();

private:
    std::vector<List> lists_;
};

}  // namespace gclab
