#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gclab {
struct SavedRun;
namespace ui {
struct Exhibit;
}
}  // namespace gclab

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
    std::optional<std::uint64_t> at;
    std::optional<std::uint64_t> since;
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

// Its parts, for a command that makes an exhibit of its own.

/// By its number, from 1, or else its name.
const SavedRun& runCalled(const std::string& typed, const std::vector<SavedRun>& runs);
/// Of those in the files that were asked for.
SavedRun firstRunOf(const ExportCommand& command);
/// Throws if no figure could be written with this look, or to this kind of file.
void checkFigureOptions(const ExportCommand& command);
void writeExhibit(const ExportCommand& command, const ui::Exhibit& exhibit);

}  // namespace gclab::app
