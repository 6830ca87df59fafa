#include "ui/charts/run_names.h"

#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A log tells the size that the JVM chose, where a prediction from it leaves the choice open.
bool leavesOpen(const RunDescription& run, const Assignment& setting, const RunDescription& other) {
    return run.prediction && setting.value == "none" && other.log && !other.prediction;
}

/// Whether another run of the same program and collector has another value for it.
bool setsApart(const Assignment& setting, const RunDescription& own,
               std::span<const RunDescription* const> all) {
    return std::ranges::any_of(all, [&](const RunDescription* other) {
        if (other->title != own.title || other->collector != own.collector)
            return false;
        const auto same = std::ranges::find(other->settings, setting.key, &Assignment::key);
        return same != other->settings.end() && same->value != setting.value &&
               !leavesOpen(own, setting, *other) && !leavesOpen(*other, *same, own);
    });
}

}  // namespace

QString textOfSetting(const Assignment& setting) {
    return textOf(setting.key + '=' + setting.value);
}

QStringList distinctionsOf(const RunDescription& run, std::span<const RunDescription* const> all) {
    QStringList parts;
    for (const auto word : {&RunDescription::title, &RunDescription::collector}) {
        if (std::ranges::any_of(all, [&](const RunDescription* other) { return other->*word != run.*word; }))
            parts << textOf(run.*word);
    }
    for (const Assignment& setting : run.settings) {
        if (setting.key != "collector" && setsApart(setting, run, all) && parts.size() < 3)
            parts << textOfSetting(setting);
    }
    return parts;
}

}  // namespace gclab::ui
