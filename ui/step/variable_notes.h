#pragma once

#include <cstdint>
#include <vector>

#include "ui/editor/line_notes.h"
#include "ui/step/stepper.h"

namespace gclab::ui {

/// Each variable's value on the chosen side, for the line that declares it. Of a method that has called
/// itself, the innermost call shows.
std::vector<LineNote> variableNotesOf(Stepper& stepper, std::uint32_t file);

}  // namespace gclab::ui
