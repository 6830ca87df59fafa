#pragma once

#include <string>
#include <vector>

#include "core/heap/heap.h"
#include "core/language/program.h"
#include "core/vm/executable.h"
#include "core/vm/root_policy.h"
#include "core/vm/watcher.h"

namespace gclab::vm {

/// Compiles all that Main can reach, and adds its types, statics and literals to the heap.
/// Throws language::CompileError if the program is past one of the limits.
Executable compile(language::Program& program, const std::vector<std::string>& arguments, RootPolicy roots,
                   const Watcher* watcher, Heap& heap, const CostTable& costs);

}  // namespace gclab::vm
