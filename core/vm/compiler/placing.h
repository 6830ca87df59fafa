#pragma once

#include "core/vm/compiler/draft.h"
#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Gives the draft's values their places, and moves its sites, blocks and tables to the executable. It must
/// have its root maps.
Routine routineOf(Draft draft, Executable& executable);

}  // namespace gclab::vm
