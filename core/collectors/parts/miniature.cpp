#include "core/collectors/parts/miniature.h"

#include <fmt/core.h>

namespace gclab {

bool isMiniature(const Settings& settings) {
    return static_cast<Bytes>(settings.value("heap")) <= miniatureHeaps.high;
}

void checkScale(const Settings& settings) {
    if (isMiniature(settings))
        return;
    for (const ParameterInfo& parameter : settings.parameters())
        if (const auto value = settings.value(parameter.key); value > 0 && value <= parameter.miniatureHigh)
            throw SettingError{
                parameter.key,
                fmt::format(
                    "{0}={1} is too small for heap={2}: make {0} at least {3}, or scale the heap down to "
                    "{4} or less",
                    parameter.key, parameter.format(value), settings.text("heap"),
                    parameter.format(parameter.low), formatBytes(miniatureHeaps.high))};
}

}  // namespace gclab
