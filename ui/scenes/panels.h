#pragma once

#include "ui/scenes/scene.h"
#include "ui/scenes/sketch.h"
#include "ui/scenes/stage.h"

namespace gclab::ui {

// The views of a step that are mostly words. See `StepScene`.

ObjectSpots drawListsOf(Sketch& sketch, const Stage& stage, QRect area);
ObjectSpots drawVariablesOf(Sketch& sketch, const Stage& stage, QRect area);
ObjectSpots drawSelectionOf(Sketch& sketch, const Stage& stage, QRect area);
void drawSentenceOf(Sketch& sketch, const Stage& stage, QRect area);

/// Of a line of lists, in ems.
inline constexpr double listPitch = 1.8;

}  // namespace gclab::ui
