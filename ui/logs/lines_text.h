#pragma once

#include <QString>

#include "core/files/logs/open_log.h"

namespace gclab::ui {

/// The account of a log's lines, with its files and some of the lines that were not understood. `log` is null
/// for a run that was kept or saved, which knows only what could change its totals.
QString linesTextOf(const OpenedLog* log, const Timeline& run);

}  // namespace gclab::ui
