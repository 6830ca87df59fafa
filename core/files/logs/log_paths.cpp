#include "core/files/logs/log_paths.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "core/files/logs/input_file.h"

namespace gclab {
namespace {

std::vector<std::string> visibleFilesIn(const std::filesystem::path& folder, std::error_code& error) {
    std::vector<std::string> paths;
    for (std::filesystem::directory_iterator at{folder.empty() ? "." : folder, error}, end;
         !error && at != end; at.increment(error)) {
        const std::string name = at->path().filename();
        if (std::error_code ignored; !name.starts_with('.') && at->is_regular_file(ignored))
            paths.push_back(folder / name);
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

std::vector<std::string> filesInFolder(const std::string& folder) {
    std::error_code error;
    std::vector<std::string> paths = visibleFilesIn(folder, error);
    if (error)
        throw FileError{fmt::format("Cannot read '{}': {}.", folder, error.message())};
    return paths;
}

std::string unrotatedPathOf(const std::string& path) {
    std::string_view stem = path;
    for (const std::string_view extension : {".gz", ".bz2", ".xz", ".zst"})
        if (stem.ends_with(extension))
            stem.remove_suffix(extension.size());
    const std::size_t mark = stem.find_last_not_of("0123456789");
    if (mark == std::string_view::npos || mark == 0)
        return path;
    // Other numbers are more often a process's or a version's.
    const std::size_t digits = stem.size() - mark - 1;
    const bool rotated =
        (stem[mark] == '.' && digits >= 1 && digits <= 3) || (stem[mark] == '-' && digits >= 8);
    return rotated ? std::string{stem.substr(0, mark)} : path;
}

std::vector<std::string> rotatedSetOf(const std::string& path) {
    const std::filesystem::path own{path};
    const std::string unrotated = unrotatedPathOf(own.filename());
    std::vector<std::string> set{path};
    std::error_code ignored;
    for (const std::string& other : visibleFilesIn(own.parent_path(), ignored)) {
        const std::string name = std::filesystem::path{other}.filename();
        if (name != own.filename() && unrotatedPathOf(name) == unrotated)
            set.push_back(other);
    }
    return set;
}

std::string logTitleOf(const std::vector<std::string>& paths) {
    if (paths.empty())
        return {};
    const auto nameOfPath = [](const std::string& path) -> std::string {
        const std::filesystem::path normal = std::filesystem::path{path}.lexically_normal();
        if (path == standardInputPath)
            return "standard input";
        if (path.starts_with("/dev/"))
            return path;
        return normal.has_filename() ? normal.filename() : normal.parent_path().filename();
    };
    const std::string first = nameOfPath(std::ranges::min(paths));
    return paths.size() == 1 ? first : fmt::format("{} and {} more", first, paths.size() - 1);
}

}  // namespace gclab
