#include "ui/charts/run_names.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "core/analysis/headline.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Those for which another run of the same program and collector has another value.
std::vector<Assignment> settingsThatSetApart(const RunDescription& own,
                                             std::span<const RunDescription* const> all) {
    std::vector<Assignment> differing;
    for (const RunDescription* other : all)
        if (other != &own && other->title == own.title && other->collector == own.collector)
            std::ranges::move(differingSettings(*other, own), std::back_inserter(differing));
    std::vector<Assignment> inOrder = comparedSettings(own);
    std::erase_if(inOrder,
                  [&](const Assignment& setting) { return std::ranges::count(differing, setting) == 0; });
    return inOrder;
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
    for (const Assignment& setting : settingsThatSetApart(run, all)) {
        if (setting.key != "collector" && parts.size() < 3)
            parts << textOfSetting(setting);
    }
    return parts;
}

}  // namespace gclab::ui
