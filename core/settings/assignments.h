#pragma once

#include <string_view>
#include <vector>

#include "core/settings/settings.h"

namespace gclab {

inline void eraseSetting(std::vector<Assignment>& settings, std::string_view key) {
    std::erase_if(settings, [key](const Assignment& setting) { return setting.key == key; });
}

/// With `assignment` last, in the place of any of its key.
[[nodiscard]] inline std::vector<Assignment> withAssignment(std::vector<Assignment> settings,
                                                            const Assignment& assignment) {
    eraseSetting(settings, assignment.key);
    settings.push_back(assignment);
    return settings;
}

}  // namespace gclab
