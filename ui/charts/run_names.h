#pragma once

#include <QStringList>
#include <span>

#include "core/events/run_description.h"

namespace gclab::ui {

/// "young=4 MiB"
QString textOfSetting(const Assignment& setting);

/// What tells `run` from the others: its program, its collector and its settings, but only the first few.
QStringList distinctionsOf(const RunDescription& run, std::span<const RunDescription* const> all);

}  // namespace gclab::ui
