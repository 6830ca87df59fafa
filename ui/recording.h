#pragma once

#include <memory>
#include <string>

#include "core/files/saved_file.h"
#include "ui/run_worker.h"

namespace gclab::ui {

/// A worker, and the Timeline that its batches fill. The last run's Timeline stays until a new run has
/// really started, so a compile error leaves the charts as they were.
class Recording {
public:
    void start(RunRequest request);
    /// Stops the run, because its successor cannot even be read.
    void refuse(std::string problem);
    /// Forgets the last run, for another program.
    void clear() { run_ = {.timeline = std::make_shared<Timeline>()}; }
    /// Stops the run, and holds one that was recorded earlier.
    void show(const SavedRun& run);
    void setMode(RunWorker::Mode mode);

    /// Takes in a frame's events, and returns whether anything changed.
    bool collect(ModelTime allowance);

    RunWorker::Mode mode() const { return mode_; }
    std::shared_ptr<const Timeline> timeline() const { return run_.timeline; }
    /// The timeline, with the request that made it.
    const SavedRun& run() const { return run_; }
    /// Whether the timeline is of the run that was last asked for.
    bool started() const { return started_; }
    /// Why the run did not start, or how its program died. Otherwise empty.
    const std::string& problem() const { return problem_; }

private:
    RunWorker worker_;
    RunWorker::Mode mode_ = RunWorker::Mode::Over;
    RunRequest asked_;
    SavedRun run_{.timeline = std::make_shared<Timeline>()};
    /// The timeline of `run_`, while the worker fills it.
    std::shared_ptr<Timeline> growing_;
    bool started_ = false;
    std::string problem_;
};

}  // namespace gclab::ui
