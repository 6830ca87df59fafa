#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files/atomic_file.h"

namespace gclab::app {

/// Throws FileError if an output is also an input, or another output. An empty one is not wanted.
void refuseToOverwrite(std::vector<std::string> inputs, const std::vector<std::string>& outputs);

/// None for an empty path.
std::optional<AtomicFile> openIfWanted(const std::string& path);

}  // namespace gclab::app
