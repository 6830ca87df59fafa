#include <csignal>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <stop_token>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/commands.h"
#include "app/progress_line.h"
#include "app/summary_text.h"
#include "core/files/atomic_file.h"
#include "core/files/gc_log.h"
#include "core/files/summary_json.h"
#include "core/simulation/simulation.h"

namespace gclab::app {
namespace {

// What a shell reports for a process that Ctrl+C ended.
constexpr int interrupted = 128 + SIGINT;
constexpr std::chrono::milliseconds betweenLooks{1};

/// After the first Ctrl+C or SIGTERM the run ends in order, with its summary and files. A second one kills
/// it.
std::stop_token stopOnInterrupt() {
    static const std::stop_source source;
    struct sigaction action {};
    action.sa_handler = [](int) {
        source.request_stop();
    };  // With no callbacks, this is one atomic operation.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
    return source.get_token();
}

void refuseToOverwriteInput(const RunCommand& command) {
    std::vector<std::string> taken = command.options.source;
    for (const std::string& output : {command.jsonPath, command.gcLogPath}) {
        std::error_code ignored;
        const auto resolved = [&](const std::string& path) {
            return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
        };
        for (const std::string& other : taken)
            if (!output.empty() && findBuiltInWorkload(other) == nullptr &&
                resolved(output) == resolved(other) && !std::filesystem::is_other(output, ignored))
                throw FileError{fmt::format("'{}' is named twice, and would be overwritten.", output)};
        taken.push_back(output);
    }
}

std::optional<AtomicFile> openIfWanted(const std::string& path) {
    return path.empty() ? std::nullopt : std::make_optional<AtomicFile>(path);
}

/// Records a run, and passes its output and log on as they come.
class Terminal : public Listener {
public:
    explicit Terminal(std::optional<AtomicFile>& gcLog) : gcLog_{gcLog} {}

    void on(const Event& event) override {
        if (const auto* output = std::get_if<OutputWritten>(&event)) {
            progress.makeWayFor(output->text);
            std::fwrite(output->text.data(), 1, output->text.size(), stdout);
            return;
        }
        timeline.on(event);
        if (gcLog_)
            gcLog_->write(log_.linesFor(event));
    }

    Timeline timeline;
    ProgressLine progress;

private:
    std::optional<AtomicFile>& gcLog_;
    GcLog log_;
};

}  // namespace

int execute(const RunCommand& command) {
    const RunRequest request = command.options.request();
    refuseToOverwriteInput(command);
    std::optional<AtomicFile> json = openIfWanted(command.jsonPath);
    std::optional<AtomicFile> gcLog = openIfWanted(command.gcLogPath);

    Terminal terminal{gcLog};
    Simulation simulation{request, terminal, stopOnInterrupt()};
    for (const Assignment& setting : terminal.timeline.description().settings)
        spdlog::debug("{} = {}", setting.key, setting.value);
    while (!simulation.ended()) {
        simulation.advance(betweenLooks);
        terminal.progress.update(terminal.timeline, simulation.now());
    }
    terminal.progress.erase();
    const bool outputLost = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    fmt::print(stderr, "{}", summaryText(terminal.timeline, request.verify));

    if (gcLog)
        gcLog->commit();
    if (json) {
        json->write(summaryJson(terminal.timeline));
        json->commit();
    }
    if (outputLost)
        throw FileError{"Cannot write the program's output."};
    const RunEnded& ending = terminal.timeline.ending().value();
    return ending.outcome == Outcome::Cancelled ? interrupted : ending.exitStatus;
}

}  // namespace gclab::app
