#pragma once

#include <string>
#include <vector>

namespace gclab {

/// The regular files in a folder that are not hidden, by name. Throws FileError.
std::vector<std::string> filesInFolder(const std::string& folder);

/// "gc.log" for "gc.log.3", "gc.log.1.gz" and "gc.log-20250304", and for itself.
std::string unrotatedPathOf(const std::string& path);

/// The files beside `path` that rotation has made of the same log, and the one being written. It always holds
/// `path`, and does not throw.
std::vector<std::string> rotatedSetOf(const std::string& path);

/// For titles and errors: "gc.log", or "gc.log and 2 more".
std::string logTitleOf(const std::vector<std::string>& paths);

}  // namespace gclab
