#pragma once

#include <QString>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// Whether some runs are as Mono's and others as HotSpot's.
struct RuntimeMix {
    /// In the runtime that their collectors model, and so in the sizes of objects.
    bool inModels = false;
    /// In their tables of costs as well.
    bool inCosts = false;
};

RuntimeMix runtimeMixOf(const SavedTuning& tuning);

// What must follow the words "model time", if the runs do not all have the shipped costs of one runtime:
// ", with costs from mine.txt", or ", with each runtime's own costs". Otherwise it is empty.

QString costsClauseOf(const RunRequest& request);
/// Of those that were simulated.
QString costsClauseOf(const std::vector<SavedRun>& runs);
QString costsClauseOf(const SavedTuning& tuning);

}  // namespace gclab::ui
