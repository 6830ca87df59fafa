#pragma once

#include <string>
#include <vector>

#include "core/files/file_error.h"
#include "core/simulation/workload.h"

namespace gclab {

/// A built-in workload's name, or the paths of C# files. Throws FileError or language::CompileError.
Workload loadWorkload(const std::vector<std::string>& source);

}  // namespace gclab
