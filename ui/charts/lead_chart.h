#pragma once

#include "core/simulation/workload.h"

namespace gclab::ui {

/// Throws SettingError if `// @chart` names no chart of a run. Needs no QApplication.
void checkLeadChart(const Workload& workload);

}  // namespace gclab::ui
