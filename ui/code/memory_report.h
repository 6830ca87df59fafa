#pragma once

#include "ui/charts/report.h"
#include "ui/code/checkpoints.h"

namespace gclab::ui {

/// What the Code page shows, to hand in: the verdict and the path behind it, what grew and what is alive, the
/// source with its figures, and the run's outcome and settings. `whole` is a profile of all of `run`, and
/// `alive` one at the checkpoints.
Report memoryReportOf(const SavedRun& run, const TakenProfile& whole, const TakenProfile& alive);

}  // namespace gclab::ui
