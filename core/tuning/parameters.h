#pragma once

#include <cstdint>
#include <string_view>

#include "core/tuning/point.h"

namespace gclab {

/// A parameter that takes any amount from zero up, for reading and writing values that belong to none.
ParameterInfo anyAmountOf(Unit unit, std::string_view key);

/// As the request's collector, workload or run declares it. Throws SettingError if none does.
ParameterInfo parameterOf(const RunRequest& request, std::string_view key);

/// The value that the request gives it, even if that does not fit with the others. Throws SettingError.
std::int64_t valueIn(const RunRequest& request, const ParameterInfo& parameter);

Variation with(Variation variation, const ParameterInfo& parameter, std::int64_t value);

}  // namespace gclab
