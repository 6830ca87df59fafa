#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "app/commands.h"
#include "core/files/logs/input_kind.h"
#include "core/files/saved_file.h"
#include "ui/application.h"
#include "ui/step/step_document.h"

namespace gclab::app {

namespace {

std::vector<Assignment> settingsToPredict(const RunOptions& options) {
    if (!options.arguments.empty())
        throw std::runtime_error{"A log has no program to give arguments to."};
    std::vector<Assignment> settings;
    for (const std::string& setting : options.settings) {
        settings.push_back(Assignment::parse(setting));
        if (settings.back().key.starts_with("--"))
            throw std::runtime_error{"With a log, the window takes --heap and --set, but not " +
                                     settings.back().key + '.'};
    }
    return settings;
}

}  // namespace

int execute(const WindowCommand& command) {
    const RunOptions& options = command.options;
    const bool lesson = options.source.size() == 1 && ui::namesLesson(options.source.front());
    const bool saved = lesson || std::ranges::any_of(options.source, hasSavedFileName);
    if (saved && !(options.settings.empty() && options.arguments.empty()))
        throw std::runtime_error{
            std::string{lesson ? "A lesson" : "A saved file"} +
            " has its own settings and arguments. Open it alone, and change them in the window."};
    if (lesson)
        openLesson(options.source.front());  // Its author sees any mistake in the terminal.
    const bool logs = !saved && std::ranges::count(options.source, InputKind::Log, inputKindOf) > 0;
    const std::vector<Assignment> toPredict = logs ? settingsToPredict(options) : std::vector<Assignment>{};
    const bool opening = saved || logs || (options.source.empty() && options.settings.empty());
    std::optional<RunRequest> request = opening ? std::nullopt : std::optional{options.request()};

    // Qt would abort.
    if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY") && !std::getenv("QT_QPA_PLATFORM"))
        throw std::runtime_error{
            "There is no display for the window. 'gclab run' needs none: see 'gclab --help'."};
    std::string name = "gclab";
    std::array<char*, 2> words{name.data(), nullptr};
    return ui::showWindow(1, words.data(), std::move(request),
                          saved || logs ? options.source : std::vector<std::string>{}, toPredict);
}

}  // namespace gclab::app
