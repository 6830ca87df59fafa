#include "app/costs_text.h"

#include <algorithm>
#include <set>

#include "app/text_table.h"
#include "core/collectors/catalogue.h"
#include "core/simulation/runtimes.h"

namespace gclab::app {
namespace {

std::string cautionOnRuntimes(const SavedTuning& study) {
    // Each holds true for Mono and false for HotSpot.
    std::set<bool> modelled;
    std::set<bool> ownCosts;
    for (const Point& point : study.points) {
        const auto collector =
            std::ranges::find(collectors(), point.valueOf(collectorKey), &CollectorInfo::name);
        if (!point.finished() || collector == collectors().end())
            continue;
        const RunRequest request = requestFor(study.base, point.settings);
        modelled.insert(modelsMono(request));
        ownCosts.insert(hasCostsOfMono(request));
    }
    if (modelled.size() < 2)
        return {};
    const std::string opening = "These collectors model two runtimes, Mono and HotSpot, so their ";
    return labelled("caution",
                    opening + (ownCosts.size() < 2 ? "object sizes differ too."
                                                   : "costs and object sizes differ too. --set costs=serial "
                                                     "gives them all one table of costs."));
}

}  // namespace

std::string costsText(const SavedTuning& study) {
    const std::string& file = study.base.calibration.name;
    const std::string text =
        (file.empty() ? "" : labelled("costs", "from " + file)) + cautionOnRuntimes(study);
    return text.empty() ? text : '\n' + text;
}

}  // namespace gclab::app
