#pragma once

#include <memory>
#include <string>

#include "core/events/timeline.h"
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
    void clear() { timeline_ = std::make_shared<Timeline>(); }
    void setMode(RunWorker::Mode mode);

    /// Takes in a frame's events, and returns whether anything changed.
    bool collect(ModelTime allowance);

    RunWorker::Mode mode() const { return mode_; }
    std::shared_ptr<const Timeline> timeline() const { return timeline_; }
    /// Whether the timeline is of the run that was last asked for.
    bool started() const { return started_; }
    /// Why the run did not start, or how its program died. Otherwise empty.
    const std::string& problem() const { return problem_; }

private:
    RunWorker worker_;
    RunWorker::Mode mode_ = RunWorker::Mode::Over;
    std::shared_ptr<Timeline> timeline_ = std::make_shared<Timeline>();
    bool started_ = false;
    std::string problem_;
};

}  // namespace gclab::ui
