#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/settings/units.h"

// The model works in plain numbers: sizes in bytes, times in milliseconds. Its clock is the bytes that the
// program has allocated, since that is the same under any heap. A place on that clock is called `at`.
namespace gclab::prediction {

constexpr double sizeOf(Bytes size) {
    return static_cast<double>(size.count());
}

inline constexpr double mebibyte = sizeOf(1_MiB);

inline Bytes toBytes(double size) {
    return Bytes{static_cast<std::uint64_t>(std::clamp(size, 0.0, 0x1p61))};
}

/// More than a logged run can last, and a little under what a saved file can hold.
inline constexpr ModelTime longestPredictedRun = std::chrono::days{53};

inline ModelTime toTime(double milliseconds) {
    constexpr auto most = static_cast<double>(longestPredictedRun.count());
    return ModelTime{std::llround(std::clamp(milliseconds * 1e9, 0.0, most))};
}

/// The value with `share` of the others below it. 0 if there are none.
inline double quantileOf(std::vector<double> values, double share = 0.5) {
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// Straight lines between points, and level beyond the first and the last.
class Series {
public:
    /// `x` never falls.
    void add(double x, double y) { points_.push_back({x, y}); }

    bool empty() const { return points_.empty(); }
    double lastX() const { return points_.back().x; }
    double lastY() const { return empty() ? 0 : points_.back().y; }

    double highest() const { return empty() ? 0 : std::ranges::max(points_, {}, &Knot::y).y; }

    double at(double x) const {
        const auto next = std::ranges::lower_bound(points_, x, {}, &Knot::x);
        if (next == points_.end())
            return lastY();
        if (next == points_.begin())
            return next->y;
        const Knot& before = *(next - 1);
        return std::lerp(before.y, next->y, (x - before.x) / (next->x - before.x));
    }

    /// Where a rising series passes `y`. Infinity if it never does.
    double passes(double y) const {
        const auto next = std::ranges::upper_bound(points_, y, {}, &Knot::y);
        if (next == points_.end())
            return HUGE_VAL;
        if (next == points_.begin())
            return next->x;
        const Knot& before = *(next - 1);
        return std::lerp(before.x, next->x, (y - before.y) / (next->y - before.y));
    }

private:
    struct Knot {
        double x = 0;
        double y = 0;
    };

    std::vector<Knot> points_;
};

}  // namespace gclab::prediction
