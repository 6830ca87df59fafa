#include "core/settings/units.h"

#include <array>
#include <cmath>
#include <span>
#include <string_view>

#include <fmt/core.h>

namespace gclab {
namespace {

std::string inLargestUnit(double amount, double step, std::span<const std::string_view> units) {
    std::size_t unit = 0;
    for (; std::round(std::abs(amount)) >= step && unit + 1 < units.size(); ++unit)
        amount /= step;
    return std::abs(amount) >= 100 ? fmt::format("{:.0f} {}", amount, units[unit])
                                   : fmt::format("{:.3g} {}", amount, units[unit]);
}

}  // namespace

std::string formatBytes(Bytes bytes) {
    static constexpr std::array<std::string_view, 5> units{"B", "KiB", "MiB", "GiB", "TiB"};
    return inLargestUnit(static_cast<double>(bytes.count()), 1024, units);
}

std::string formatTime(ModelTime time) {
    static constexpr std::array<std::string_view, 4> units{"ns", "µs", "ms", "s"};
    if (time == ModelTime{})
        return "0 ms";
    return inLargestUnit(std::chrono::duration<double, std::nano>{time}.count(), 1000, units);
}

std::string formatCount(std::uint64_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", formatCount(count / 1000), count % 1000);
}

}  // namespace gclab
