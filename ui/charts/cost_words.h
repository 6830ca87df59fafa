#pragma once

#include <QString>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

// What must follow the words "model time", if the runs do not all have the shipped costs of one runtime:
// ", with costs from mine.txt", or ", with each runtime's own costs". Otherwise it is empty.

QString costsClauseOf(const RunRequest& request);
/// Of those that were simulated.
QString costsClauseOf(const std::vector<SavedRun>& runs);
QString costsClauseOf(const SavedTuning& tuning);

}  // namespace gclab::ui
