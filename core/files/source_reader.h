#pragma once

#include <string>
#include <vector>

#include "core/files/file_error.h"
#include "core/simulation/workload.h"

namespace gclab {

inline constexpr Bytes largestSource = 16_MiB;

/// Its text in UTF-8 with plain line feeds, however it was saved. Throws FileError.
language::SourceFile readSource(const std::string& path);

/// A built-in workload's name, or the paths of C# files. Throws FileError or language::CompileError.
Workload loadWorkload(const std::vector<std::string>& source);

}  // namespace gclab
