#pragma once

#include <string>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// Writes the figures, the settings and every chart that has something to show: of one run, or of the first
/// held against the rest. The path ends in `.pdf` or `.html`, or else this throws std::invalid_argument. It
/// is atomic, and throws FileError.
void writeReport(const std::vector<SavedRun>& runs, const std::string& path);

}  // namespace gclab::ui
