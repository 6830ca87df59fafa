#pragma once

#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Rewrites each operation that has an equal among those that `pairs.h` lists, and leaves a null check to the
/// load that follows it.
void useCommonForms(Routine& routine);

}  // namespace gclab::vm
