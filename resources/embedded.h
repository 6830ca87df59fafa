#pragma once

#include <string_view>
#include <vector>

namespace gclab {

/// A file under `resources` that was compiled into the binary.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

std::vector<EmbeddedFile> libraryFiles();
std::vector<EmbeddedFile> workloadFiles();
std::vector<EmbeddedFile> lessonFiles();

}  // namespace gclab
