#include "ui/request_edits.h"

#include <algorithm>
#include <string>

namespace gclab::ui {

void dropRefusedSettings(RunRequest& request) {
    const auto isDroppable = [](const Assignment& setting) { return setting.key != collectorKey; };
    std::vector<Assignment>& settings = request.settings;
    while (std::ranges::any_of(settings, isDroppable)) {
        try {
            settingsFor(request);
            return;
        } catch (const SettingError& error) {
            const auto blamed = std::ranges::find(settings, error.key(), &Assignment::key);
            settings.erase(blamed != settings.end() && isDroppable(*blamed)
                               ? blamed
                               : std::ranges::find_if(settings, isDroppable));
        }
    }
}

void dropUnknownSettings(RunRequest& request) {
    const RunRequest plain{.workload = request.workload,
                           .settings = {{std::string{collectorKey}, collectorFor(request).name}}};
    const Settings known = settingsFor(plain);
    std::erase_if(request.settings, [&](const Assignment& setting) {
        return setting.key != collectorKey && !known.has(setting.key);
    });
}

void yieldToWorkload(RunRequest& request) {
    std::erase_if(request.settings, [&](const Assignment& setting) {
        return std::ranges::count(request.workload.settings, setting.key, &Assignment::key) > 0;
    });
    dropRefusedSettings(request);
}

}  // namespace gclab::ui
