#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gclab::app {

/// As typed. Whatever is empty was not given.
struct ExportCommand {
    std::vector<std::string> paths;
    std::string output;
    std::string chart;
    bool report = false;

    // What is shown.
    std::vector<std::string> runs;
    std::vector<std::size_t> colours;
    std::string ghost;
    std::string from;
    std::string to;
    std::string against;
    std::optional<std::uint64_t> pause;
    std::uint64_t firstRow = 1;
    std::string nodes;
    std::string metric;
    std::vector<std::string> hidden;

    // How it looks.
    std::string preset;
    std::optional<std::string> size;
    std::optional<int> dpi;
    std::optional<double> fontSize;
    std::optional<bool> title;
    std::optional<bool> settings;
    bool greyscale = false;
    bool dark = false;
    bool logX = false;
    bool logY = false;
};

int execute(const ExportCommand& command);

}  // namespace gclab::app
