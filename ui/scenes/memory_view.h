#pragma once

#include "ui/scenes/scene.h"
#include "ui/scenes/sketch.h"
#include "ui/scenes/stage.h"

namespace gclab::ui {

ObjectSpots drawMemoryOf(Sketch& sketch, const Stage& stage, QRect area);
/// The same numbered words with nothing in them, for a student to fill in.
void drawBlankMemoryOf(Sketch& sketch, const Stage& stage, QRect area);
/// How much of `room` the replay's memory takes at its fullest.
int heightOfMemory(const Sketch& sketch, const Stage& stage, QSize room);

}  // namespace gclab::ui
