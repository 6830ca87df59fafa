#pragma once

#include <string>

#include "core/events/calibration.h"
#include "core/files/file_error.h"

namespace gclab {

/// The costs in a file, however it was saved, and the shipped ones for all that it leaves out. Throws
/// FileError.
Calibration readCostFile(const std::string& path);

}  // namespace gclab
