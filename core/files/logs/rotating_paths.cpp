#include "core/files/logs/rotating_paths.h"

#include <algorithm>
#include <system_error>

#include "core/files/logs/log_paths.h"

namespace gclab {

RotatingPaths::RotatingPaths(std::vector<std::string> paths) : paths_{std::move(paths)} {
    for (const std::string& other : others())
        leftOut_.insert(markOf(other));
}

RotatingPaths::Mark RotatingPaths::markOf(const std::string& path) {
    std::error_code ignored;
    return {std::filesystem::file_size(path, ignored), std::filesystem::last_write_time(path, ignored)};
}

std::vector<std::string> RotatingPaths::others() const {
    const std::set<std::filesystem::path> given{paths_.begin(), paths_.end()};
    if (given.empty() || !given.contains(unrotatedPathOf(paths_.front())))
        return {};
    std::vector<std::string> set = rotatedSetOf(paths_.front());
    std::erase_if(set, [&given](const std::string& path) { return given.contains(path); });
    return set;
}

std::vector<std::string> RotatingPaths::now() const {
    std::vector<std::string> paths = paths_;
    for (const std::string& other : others())
        if (!leftOut_.contains(markOf(other)))
            paths.push_back(other);
    const auto isRotatedAway = [](const std::string& path) {
        std::error_code ignored;
        return path != unrotatedPathOf(path) && !std::filesystem::exists(path, ignored);
    };
    if (!std::ranges::all_of(paths, isRotatedAway))
        std::erase_if(paths, isRotatedAway);
    return paths;
}

}  // namespace gclab
