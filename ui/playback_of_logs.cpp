// The part of Playback that shows real logs, and predicts where it would otherwise run a program.

#include <utility>

#include "ui/charts/origin.h"
#include "ui/playback.h"

namespace gclab::ui {

void Playback::showLog(const SavedRun& log) {
    const std::optional<LogModel> earlier = whatIf_.modelInUse();
    switchToLog(log);
    if (earlier && !log.isScrap) {
        whatIf_.check(*earlier, [this](const SavedRun& predicted) {
            previous_ = predicted;
            ++revision_;
        });
    }
}

void Playback::extendLog(const SavedRun& log) {
    const bool onShow = request_.settings.empty();
    whatIf_.grow(log, onShow);
    if (onShow) {
        grownFrom_ = firstShown();
        shown_.show(log);
        ++revision_;
    }
}

void Playback::showLogged(const SavedRun& run) {
    if (originOf(*run.timeline) == Origin::Log) {
        showLog(run);
        return;
    }
    Settings settings = settingsFor(run.request);
    if (const std::optional<SavedRun> log = logBehind(run.request.workload)) {
        switchToLog(*log);
        whatIf_.noteUse();
        previous_ = log;
    } else {
        switchTo({}, {});
        survey_.reset();
    }
    request_ = run.request;
    settings_ = std::move(settings);
    shown_.show(run);
    ++revision_;
}

void Playback::adoptLogged(RunRequest request) {
    if (!whatIf_.log() || !haveSameSource(request.workload, request_.workload)) {
        const std::optional<SavedRun> log = logBehind(request.workload);
        if (!log)
            throw SettingError{"",
                               "It was predicted from " + request.workload.name + ". Open that log first."};
        switchToLog(*log);
    }
    request_.workload = std::move(request.workload);
    changeTo(std::move(request.settings));
}

void Playback::switchToLog(const SavedRun& log) {
    switchTo({.workload = workloadBehind(*log.timeline)}, {});
    survey_.reset();
    shown_.show(log);
    whatIf_.open(log, [this] { takeModel(); });
    ++revision_;
}

std::optional<SavedRun> Playback::logBehind(const Workload& workload) const {
    const auto isBehind = [&](const SavedRun& run) {
        return originOf(*run.timeline) == Origin::Log &&
               haveSameSource(workloadBehind(*run.timeline), workload);
    };
    if (whatIf_.log() && isBehind(whatIf_.fittedLog()))
        return whatIf_.fittedLog();
    for (const KeptRuns::Entry& entry : kept_.entries()) {
        if (isBehind(entry.run))
            return entry.run;
    }
    return std::nullopt;
}

void Playback::takeModel() {
    ++revision_;
    if (!whatIf_.model()) {
        settings_ = {};
        return;
    }
    request_.workload = whatIf_.request().workload;
    dropRefusedSettings(request_);
    settings_ = settingsFor(request_);
    if (!request_.settings.empty() && originOf(timeline()) == Origin::Log)
        predict();  // It was asked for while the model was being fitted.
}

void Playback::predict() {
    if (!whatIf_.log()) {
        if (!hasRun())
            shown_.refuse("This was predicted from " + request_.workload.name + ". Open that log to go on.");
        return;
    }
    if (!whatIf_.model())
        return;
    settings_ = settingsFor(request_);
    const auto show = [this](const SavedRun& run, std::optional<SavedRun> ghost) {
        grownFrom_.reset();
        shown_.show(run);
        previous_ = std::move(ghost);
        ++revision_;
    };
    if (request_.settings.empty()) {
        whatIf_.cancel();
        show(*whatIf_.log(), std::nullopt);
    } else {
        whatIf_.predict(
            request_, [this, show](const SavedRun& run) { show(run, whatIf_.fittedLog()); },
            [this](const std::string& why) {
                shown_.refuse(why);
                ++revision_;
            });
    }
}

void Playback::keepLogBehind() {
    if (originOf(timeline()) != Origin::Prediction || !whatIf_.log() ||
        kept_.find(*whatIf_.fittedLog().timeline))
        return;
    kept_.add(whatIf_.fittedLog());
    kept_.setCompared(kept_.entries().size() - 1, false);
}

}  // namespace gclab::ui
