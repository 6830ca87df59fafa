#include "core/tuning/parameters.h"

#include <algorithm>
#include <limits>

namespace gclab {

ParameterInfo anyAmountOf(Unit unit, std::string_view key) {
    return {.key = std::string{key}, .unit = unit, .high = std::numeric_limits<std::int64_t>::max()};
}

ParameterInfo parameterOf(const RunRequest& request, std::string_view key) {
    const std::vector<ParameterInfo> all = parametersFor(request);
    Settings{all}.value(key);  // It knows what a wrong key may have meant.
    return *std::ranges::find(all, key, &ParameterInfo::key);
}

std::int64_t valueIn(const RunRequest& request, const ParameterInfo& parameter) {
    std::int64_t value = parameter.initial;
    for (const auto* assignments : {&request.workload.settings, &request.settings})
        for (const Assignment& assignment : *assignments)
            if (assignment.key == parameter.key)
                value = parameter.parse(assignment.value);
    return value;
}

Variation with(Variation variation, const ParameterInfo& parameter, std::int64_t value) {
    variation.push_back({parameter.key, parameter.format(value)});
    return variation;
}

}  // namespace gclab
