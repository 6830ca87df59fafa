#pragma once

#include <span>
#include <utility>
#include <vector>

namespace gclab {

/// Keeps at most `budget` items, by dropping every second one when it is full.
template <class T>
class ThinnedSeries {
public:
    explicit ThinnedSeries(std::size_t budget) : budget_{budget} {}

    void add(T item) {
        if (items_.size() == budget_) {
            for (std::size_t kept = 1; kept < budget_ / 2; ++kept)
                items_[kept] = std::move(items_[2 * kept]);
            items_.resize(budget_ / 2);
        }
        items_.push_back(std::move(item));
    }

    std::span<const T> items() const { return items_; }

private:
    std::size_t budget_;
    std::vector<T> items_;
};

}  // namespace gclab
