#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/settings/units.h"

namespace gclab::serial {

/// A cautious guess at what the next young collection will promote: HotSpot's padded average.
class PromotionForecast {
public:
    void sample(Bytes promoted) {
        // The first samples weigh more, so that the average does not start from zero.
        const double weight = static_cast<double>(std::max(leastWeightPercent, 100 / ++samples_)) / 100;
        const auto value = static_cast<double>(promoted.count());
        average_ = std::lerp(average_, value, weight);
        if (promoted > 0_B)
            deviation_ = std::lerp(deviation_, std::abs(value - average_), weight);
    }

    Bytes padded() const { return Bytes{static_cast<std::uint64_t>(average_ + padding * deviation_)}; }

private:
    static constexpr std::uint64_t leastWeightPercent = 10;
    static constexpr double padding = 3;

    std::uint64_t samples_ = 0;
    double average_ = 0;
    double deviation_ = 0;
};

}  // namespace gclab::serial
