#include "core/files/json_parts.h"

#include <nlohmann/json.hpp>

namespace gclab {

std::string textOfJson(const nlohmann::ordered_json& json) {
    return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

nlohmann::ordered_json settingsJson(const RunDescription& run) {
    auto settings = nlohmann::ordered_json::object();
    for (const Assignment& setting : run.settings)
        settings[setting.key] = setting.value;
    return settings;
}

nlohmann::ordered_json pausesJson(const Headline& headline) {
    return {{"count", headline.pauses.count},
            {"total_ms", toMilliseconds(headline.pauses.total)},
            {"p99_ms", toMilliseconds(headline.p99.value_or(ModelTime{}))},
            {"max_ms", toMilliseconds(headline.pauses.longest)}};
}

}  // namespace gclab
