#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <vector>

#include "core/analysis/time_range.h"
#include "core/tuning/grain.h"
#include "core/tuning/sweep.h"

namespace gclab {
namespace {

using Values = std::vector<std::int64_t>;

/// A range whose ends are this far apart is better seen on a log scale.
constexpr std::int64_t wideRatio = 8;

/// The whole numbers within the range that are a mantissa times a power of `base`.
Values multiplesBetween(std::int64_t low, std::int64_t high, int base, const std::vector<double>& mantissas) {
    Values values;
    for (long double power = 1; power <= static_cast<long double>(high); power *= base)
        for (const double mantissa : mantissas)
            if (const long double value = mantissa * power; value == std::floor(value) &&
                                                            value >= static_cast<long double>(low) &&
                                                            value <= static_cast<long double>(high))
                values.push_back(static_cast<std::int64_t>(value));
    return values;
}

Values growingSteps(const ParameterInfo& parameter, std::int64_t low, std::int64_t high, std::size_t count) {
    using Ladders = std::vector<std::vector<double>>;
    const bool binary = parameter.unit == Unit::Size || parameter.powerOfTwo;
    const Ladders finestFirst =
        binary ? Ladders{{1, 1.25, 1.5, 1.75}, {1, 1.5}, {1}} : Ladders{{1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1}};
    Values values;
    for (const auto& mantissas : std::span{finestFirst}.last(parameter.powerOfTwo ? 1 : finestFirst.size())) {
        values = multiplesBetween(low, high, binary ? 2 : 10, mantissas);
        if (values.size() <= count + 1)
            return values;
    }
    Values thinned;
    for (std::size_t index = 0; index + 1 < values.size(); index += (values.size() + count - 1) / count)
        thinned.push_back(values[index]);
    thinned.push_back(values.back());
    return thinned;
}

Values evenSteps(const ParameterInfo& parameter, std::int64_t low, std::int64_t high, std::size_t count) {
    const double least = std::max(static_cast<double>(high - low) / static_cast<double>(count), 1.0);
    const std::int64_t step =
        parameter.unit == Unit::Size
            ? static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(std::ceil(least))))
            : std::llround(roundUpToStep(least));
    Values values;
    for (std::int64_t multiple = low / step; multiple <= high / step; ++multiple)
        if (multiple * step >= low && multiple * step <= high)
            values.push_back(multiple * step);
    return values;
}

}  // namespace

std::vector<std::int64_t> stepsBetween(const ParameterInfo& parameter, std::int64_t low, std::int64_t high,
                                       std::size_t count) {
    Values values;
    if (parameter.optional && low == 0)
        values.push_back(0);
    if (parameter.unit != Unit::Switch && parameter.unit != Unit::Choice) {
        low = std::max(low, parameter.low);
        high = std::min(high, parameter.high);
    }
    if (low > high)
        return values;
    const bool wide = low > 0 && high / low >= wideRatio && high - low > static_cast<std::int64_t>(count);
    const Values steps =
        (wide || parameter.powerOfTwo ? growingSteps : evenSteps)(parameter, low, high, count);
    std::ranges::copy_if(steps, std::back_inserter(values),
                         [grain = grainOf(parameter)](std::int64_t step) { return step % grain == 0; });
    if (!parameter.powerOfTwo)
        values.insert(values.end(), {low, high});
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

}  // namespace gclab
