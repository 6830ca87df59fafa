#pragma once

#include <chrono>
#include <cstdint>

#include "core/settings/parameter.h"

namespace gclab {

/// What a parameter's values are multiples of. A JVM's flags count whole milliseconds, and so does a time
/// that has a flag and goes no lower than one, as a log's pause target does.
inline std::int64_t grainOf(const ParameterInfo& parameter) {
    constexpr std::int64_t millisecond = ModelTime{std::chrono::milliseconds{1}}.count();
    const bool isJvmTime = parameter.unit == Unit::Time && !parameter.flag.empty();
    return isJvmTime && parameter.low == millisecond ? millisecond : 1;
}

}  // namespace gclab
