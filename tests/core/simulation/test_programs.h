#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace gclab {

inline const std::filesystem::path simulationTestFolder = GCLAB_SOURCE_DIR "/tests/core/simulation";

/// The programs that state their own outcome, in order. Each is "topic/behaviour".
inline std::vector<std::string> testProgramNames() {
    const std::filesystem::path folder = simulationTestFolder / "programs";
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder})
        if (entry.path().extension() == ".cs")
            names.push_back(entry.path().lexically_relative(folder).replace_extension().string());
    std::ranges::sort(names);
    return names;
}

/// `path` is from `simulationTestFolder`.
inline std::string readTestSource(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream{simulationTestFolder / path}.rdbuf();
    return text.str();
}

inline std::string readTestProgram(const std::string& name) {
    return readTestSource("programs/" + name + ".cs");
}

}  // namespace gclab
