#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gclab {

/// The paths that a log was opened by. Rotation moves their text to other files, and this finds it again.
class RotatingPaths {
public:
    RotatingPaths() = default;
    /// Make it before the files are read.
    explicit RotatingPaths(std::vector<std::string> paths);

    /// The files that now hold what the paths did, and all that was written since.
    std::vector<std::string> now() const;

private:
    /// A size and a time of last writing, which renaming keeps.
    using Mark = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    static Mark markOf(const std::string& path);
    /// The rest of the set. Empty unless the paths have the file that is being written.
    std::vector<std::string> others() const;

    std::vector<std::string> paths_;
    /// Of the files that were there already, and were not asked for.
    std::set<Mark> leftOut_;
};

}  // namespace gclab
