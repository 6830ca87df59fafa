#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/commands.h"
#include "app/interrupt.h"
#include "app/output_files.h"
#include "app/progress_line.h"
#include "app/summary_text.h"
#include "core/files/atomic_file.h"
#include "core/files/gc_log.h"
#include "core/files/saved_file.h"
#include "core/files/summary_json.h"
#include "core/simulation/simulation.h"

namespace gclab::app {
namespace {

constexpr std::chrono::milliseconds betweenLooks{1};

/// Records a run, and passes its output and log on as they come.
class Terminal : public Listener {
public:
    Terminal(std::optional<AtomicFile>& gcLog, bool printsLog) : gcLog_{gcLog}, printsLog_{printsLog} {}

    void on(const Event& event) override {
        if (const auto* output = std::get_if<OutputWritten>(&event))
            print(output->text);
        timeline->on(event);
        if (printsLog_)
            print(log_.linesFor(event));
        else if (gcLog_)
            gcLog_->write(log_.linesFor(event));
    }

    std::shared_ptr<Timeline> timeline = std::make_shared<Timeline>();
    ProgressLine progress;

private:
    /// A failure shows in the stream's state, and does not cost the run its files.
    void print(std::string_view text) {
        if (text.empty())
            return;
        progress.makeWayFor(text);
        std::fwrite(text.data(), 1, text.size(), stdout);
    }

    std::optional<AtomicFile>& gcLog_;
    bool printsLog_;
    GcLog log_;
};

}  // namespace

int execute(const RunCommand& command) {
    const RunRequest request = command.options.request();
    refuseToOverwrite(command.options.inputs(), {command.jsonPath, command.gcLogPath, command.savePath});
    std::optional<AtomicFile> json = openIfWanted(command.jsonPath);
    const bool printsLog = command.gcLogPath == standardOutput;
    const std::string gcLogPath = printsLog ? "" : command.gcLogPath;
    std::optional<AtomicFile> gcLog = openIfWanted(gcLogPath);
    std::optional<AtomicFile> saved = openIfWanted(command.savePath);

    Terminal terminal{gcLog, printsLog};
    const Timeline& timeline = *terminal.timeline;
    Simulation simulation{request, terminal, stopOnInterrupt()};
    for (const Assignment& setting : timeline.description().settings)
        spdlog::debug("{} = {}", setting.key, setting.value);
    while (!simulation.ended()) {
        simulation.advance(betweenLooks);
        terminal.progress.update(timeline, simulation.now());
    }
    terminal.progress.erase();
    const bool outputLost = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    fmt::print(stderr, "{}", summaryText(timeline, request.verify));

    const SavedFile results{.runs = {{.request = request, .timeline = terminal.timeline}}};
    writeOutputs({{gcLogPath, [&] { gcLog->commit(); }},
                  {command.jsonPath, [&] { writeIfWanted(json, summaryJson(timeline)); }},
                  {command.savePath, [&] { save(results, *saved); }}});
    if (outputLost)
        throw FileError{printsLog ? "Cannot write the log to the standard output."
                                  : "Cannot write the program's output."};
    const RunEnded& ending = timeline.ending().value();
    return ending.outcome == Outcome::Cancelled ? interrupted : ending.exitStatus;
}

}  // namespace gclab::app
