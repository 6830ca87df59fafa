#pragma once

#include "core/events/run_description.h"
#include "core/events/step.h"
#include "ui/scenes/sketch.h"

namespace gclab::ui {

/// The lines around a statement, which is marked. Gives the height that it used.
int drawSource(Sketch& sketch, QRect area, const RunDescription& run, const SourcePlace& place);

}  // namespace gclab::ui
