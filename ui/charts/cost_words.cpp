#include "ui/charts/cost_words.h"

#include <QStringList>
#include <algorithm>
#include <set>
#include <span>

#include "core/simulation/runtimes.h"
#include "ui/charts/origin.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

RuntimeMix runtimeMixOfAll(std::span<const RunRequest> requests) {
    // Each holds true for Mono and false for HotSpot.
    std::set<bool> models;
    std::set<bool> costs;
    for (const RunRequest& request : requests) {
        try {
            costs.insert(hasCostsOfMono(request));
            models.insert(modelsMono(request));
        } catch (const SettingError&) {
            continue;  // A saved file may name a collector of another release.
        }
    }
    return {.inModels = models.size() > 1, .inCosts = models.size() > 1 && costs.size() > 1};
}

/// Under each collector, with each table of costs that the study tries.
std::vector<RunRequest> requestsByCosts(const SavedTuning& tuning) {
    const auto axis = std::ranges::find(tuning.axes, costChoice.key, &Axis::key);
    if (axis == tuning.axes.end())
        return requestsByCollector(tuning);
    std::vector<RunRequest> requests;
    for (const RunRequest& request : requestsByCollector(tuning)) {
        for (const std::string& table : axis->values)
            requests.push_back(requestFor(request, {{axis->key, table}}));
    }
    return requests;
}

QString costsClauseOfAll(std::span<const RunRequest> requests) {
    QStringList files;
    for (const RunRequest& request : requests)
        files << textOf(request.calibration.name);
    const bool someAreShipped = files.removeAll(QString{}) > 0;
    files.removeDuplicates();
    const bool mixesRuntimes = runtimeMixOfAll(requests).inCosts;
    const QString costs = mixesRuntimes ? ", with each runtime's own costs" : ", with costs";
    if (files.isEmpty())
        return mixesRuntimes ? costs : "";
    return costs + " from " + files.join(" or ") + (someAreShipped ? " or as shipped" : "");
}

}  // namespace

RuntimeMix runtimeMixOf(const SavedTuning& tuning) {
    return runtimeMixOfAll(requestsByCosts(tuning));
}

QString costsClauseOf(const RunRequest& request) {
    return costsClauseOfAll({&request, 1});
}

QString costsClauseOf(const std::vector<SavedRun>& runs) {
    std::vector<RunRequest> requests;
    for (const SavedRun& run : runs) {
        if (isSimulated(*run.timeline))
            requests.push_back(run.request);
    }
    return costsClauseOfAll(requests);
}

QString costsClauseOf(const SavedTuning& tuning) {
    return isPredicted(tuning) ? "" : costsClauseOfAll(requestsByCosts(tuning));
}

}  // namespace gclab::ui
