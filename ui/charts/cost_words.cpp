#include "ui/charts/cost_words.h"

#include <QStringList>
#include <algorithm>
#include <span>

#include "core/simulation/runtimes.h"
#include "ui/charts/origin.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

bool isKnownToHaveCostsOfMono(const RunRequest& request) {
    try {
        return hasCostsOfMono(request);
    } catch (const SettingError&) {
        return false;  // A saved file may name a collector of another release.
    }
}

QString costsClauseOfAll(std::span<const RunRequest> requests) {
    QStringList files;
    for (const RunRequest& request : requests)
        files << textOf(request.calibration.name);
    const bool someAreShipped = files.removeAll(QString{}) > 0;
    files.removeDuplicates();
    const bool mixesRuntimes = std::ranges::any_of(requests, isKnownToHaveCostsOfMono) &&
                               !std::ranges::all_of(requests, isKnownToHaveCostsOfMono);
    const QString costs = mixesRuntimes ? ", with each runtime's own costs" : ", with costs";
    if (files.isEmpty())
        return mixesRuntimes ? costs : "";
    return costs + " from " + files.join(" or ") + (someAreShipped ? " or as shipped" : "");
}

}  // namespace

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
    return isPredicted(tuning) ? "" : costsClauseOfAll(requestsByCollector(tuning));
}

}  // namespace gclab::ui
