#include "ui/recording.h"

#include <utility>

namespace gclab::ui {

void Recording::start(RunRequest request) {
    asked_ = request;
    worker_.start(std::move(request));
    mode_ = RunWorker::Mode::Playing;
    started_ = false;
    problem_.clear();
}

void Recording::refuse(std::string problem) {
    worker_.cancel();
    mode_ = RunWorker::Mode::Over;
    started_ = false;
    problem_ = std::move(problem);
}

void Recording::show(const SavedRun& run) {
    const std::optional<RunEnded>& ending = run.timeline->ending();
    refuse(ending ? ending->message : "");
    run_ = {.request = run.request, .timeline = run.timeline, .isScrap = run.isScrap};
    growing_.reset();
    started_ = true;
}

void Recording::setMode(RunWorker::Mode mode) {
    worker_.setMode(mode);
    if (mode_ != RunWorker::Mode::Over)
        mode_ = mode;
}

bool Recording::collect(ModelTime allowance) {
    const RunWorker::Batch batch = worker_.take(allowance);
    for (const Event& event : batch.events) {
        if (std::holds_alternative<RunStarted>(event)) {
            growing_ = std::make_shared<Timeline>();
            run_ = {.request = asked_, .timeline = growing_};
            started_ = true;
        } else if (const auto* ending = std::get_if<RunEnded>(&event)) {
            problem_ = ending->message;
        }
        growing_->on(event);
    }
    if (batch.failure)
        problem_ = *batch.failure;
    return std::exchange(mode_, batch.mode) != batch.mode || !batch.events.empty();
}

}  // namespace gclab::ui
