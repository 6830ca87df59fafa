#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/tuning/runner.h"

namespace gclab {

/// A parameter, or `collector`, and the values to try.
struct Axis {
    std::string key;
    /// As `ParameterInfo::format` writes them.
    std::vector<std::string> values;

    bool operator==(const Axis&) const = default;
};

/// Two parameters, and the collector.
inline constexpr std::size_t mostParameterAxes = 2;
inline constexpr std::size_t mostSweepPoints = 10'000;

/// Reads each "KEY=V1,V2,..." or "KEY=LOW..HIGH"; "collector=all" is every collector. Throws SettingError.
std::vector<Axis> parseAxes(const RunRequest& base, std::span<const std::string> texts);

/// Up to about `count` round values from `low` to `high`, with both ends, all of which the parameter allows.
/// They are evenly spaced, or grow by a steady factor if the range is wide.
std::vector<std::int64_t> stepsBetween(const ParameterInfo& parameter, std::int64_t low, std::int64_t high,
                                       std::size_t count = 12);

/// Every combination, with the last axis changing fastest.
std::vector<Variation> variationsOf(std::span<const Axis> axes);

/// The points of `variationsOf`, in that order.
std::vector<Point> sweep(Runner& runner, std::span<const Axis> axes);

}  // namespace gclab
