#pragma once

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Rewrites each operation that has an equal among those that `pairs.h` lists, leaves a null check to the
/// load that follows it, and checks the two indices of a rectangle at once. No other pass may come after it.
void useCommonForms(Routine& routine, const Executable& executable);

}  // namespace gclab::vm
