#include "ui/code/code_session.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <utility>

#include "core/simulation/simulation.h"
#include "ui/speed.h"
#include "ui/step/setups.h"

namespace gclab::ui {
namespace {

/// What `act` throws, as a list of errors.
std::vector<language::Diagnostic> errorsFrom(const std::function<void()>& act) {
    try {
        act();
        return {};
    } catch (const language::CompileError& error) {
        return error.diagnostics();
    } catch (const std::exception& error) {
        return {{.message = error.what()}};
    }
}

/// As it is written in the source. None unless the program declares that parameter.
std::optional<std::string> declaredValueOf(const Workload& workload, const std::string& key) {
    const auto found = std::ranges::find(workload.parameters, key, &ParameterInfo::key);
    if (found == workload.parameters.end())
        return std::nullopt;
    const language::Span span = workload.parameterSpans.at(found - workload.parameters.begin());
    return workload.files.at(span.file).text.substr(span.begin, span.end - span.begin);
}

/// A size that has just been typed into the source takes over from its slider.
RunRequest withEditedSource(const RunRequest& live, std::vector<language::SourceFile> files) {
    RunRequest request = withSource(live, std::move(files));
    request.workload.name = request.workload.files.front().name;
    std::erase_if(request.settings, [&](const Assignment& setting) {
        return declaredValueOf(live.workload, setting.key) != declaredValueOf(request.workload, setting.key);
    });
    return request;
}

}  // namespace

/// What the two threads share.
class CodeSession::Underway : public Listener {
public:
    void on(const Event& event) override {
        const std::scoped_lock lock{mutex_};
        timeline_.on(event);
    }

    std::shared_ptr<const Timeline> timeline() const {
        const std::scoped_lock lock{mutex_};
        return std::make_shared<Timeline>(timeline_);
    }

    std::atomic<ModelTime> reached{};

private:
    mutable std::mutex mutex_;
    Timeline timeline_;
};

struct CodeSession::Result {
    TakenProfile taken;
    std::vector<language::Diagnostic> errors;
};

void CodeSession::check(std::vector<language::SourceFile> files) {
    checker_.start([this, files = std::move(files)](const std::stop_token& stop) {
        auto errors = errorsFrom([&] {
            Timeline unread;
            const Simulation compiled{{.workload = Workload::from(files)}, unread, stop};
        });
        return [this, errors = std::move(errors)] {
            errors_ = errors;
            errorsFound(false);
        };
    });
}

void CodeSession::refuse(std::vector<language::Diagnostic> errors) {
    checker_.cancel();
    errors_ = std::move(errors);
    errorsFound(true);
}

void CodeSession::launch(Stage stage, const profile::Request& request,
                         std::function<void(const Result&)> finish) {
    stage_ = stage;
    underway_ = std::make_shared<Underway>();
    runner_.start([=, this, underway = underway_, finish = std::move(finish)](const std::stop_token& stop) {
        const profile::Audience audience{.onProgress = [&](ModelTime now) { underway->reached = now; },
                                         .listener = stage == Stage::Running ? underway.get() : nullptr};
        Result result{.taken = {.request = request}};
        result.errors =
            errorsFrom([&] { result.taken.figures = profile::takeProfile(request, stop, audience); });
        return [this, finish, result = std::move(result)] {
            poll();
            stage_ = Stage::Idle;
            finish(result);
        };
    });
}

void CodeSession::run(const RunRequest& live, std::vector<language::SourceFile> files) {
    RunRequest request;
    if (auto errors = errorsFrom([&] { request = withEditedSource(live, std::move(files)); });
        !errors.empty()) {
        refuse(std::move(errors));
        return;
    }
    asked_ = request;
    launch(Stage::Running, {.run = std::move(request)}, [this](const Result& result) { endRun(result); });
}

void CodeSession::poll() {
    if (stage_ != Stage::Running)
        return;
    std::shared_ptr<const Timeline> timeline = underway_->timeline();
    if (!asked_)
        run_->timeline = std::move(timeline);
    else if (!timeline->description().collector.empty())
        begin({.request = *std::exchange(asked_, std::nullopt), .timeline = std::move(timeline)});
}

void CodeSession::begin(SavedRun run) {
    run_ = std::move(run);
    whole_ = alive_ = {};
    checkpoints_.reset();
    failure_.clear();
    runStarted();
    figuresChanged();
}

void CodeSession::endRun(const Result& result) {
    if (std::exchange(asked_, std::nullopt)) {
        refuse(result.errors);
        if (whole_.figures)
            gatherWhatIsMissing();
        return;
    }
    whole_ = result.taken;
    runEnded();
    if (result.errors.empty())
        gatherWhatIsMissing();
    else
        failure_ = result.errors.front().message;
    figuresChanged();
}

void CodeSession::examine(SavedRun run, std::uint64_t collection) {
    clear();
    begin(std::move(run));
    choose({collection, collection / 2});
}

void CodeSession::stop() {
    poll();
    runner_.cancel();
    const Stage stopped = std::exchange(stage_, Stage::Idle);
    if (stopped == Stage::Running && !std::exchange(asked_, std::nullopt)) {
        runEnded();
        gatherWhatIsMissing();
    } else if (stopped == Stage::Gathering) {
        checkpoints_.reset();
        if (!alive_.figures)
            alive_ = whole_;
        if (alive_.figures)
            checkpoints_ = checkpointsOf(*alive_.figures);
    }
    figuresChanged();
}

void CodeSession::clear() {
    runner_.cancel();
    stage_ = Stage::Idle;
    errors_.clear();
    asked_.reset();
    run_.reset();
    whole_ = alive_ = {};
    checkpoints_.reset();
    failure_.clear();
    figuresChanged();
}

void CodeSession::choose(Checkpoints checkpoints) {
    if (!run_ || stage_ == Stage::Running)
        return;
    const std::uint64_t count = run_->timeline->pauses().count();
    if (checkpoints.at > count || checkpoints.at == 0)
        checkpoints.at.reset();
    checkpoints.since = std::min(checkpoints.since, checkpoints.at.value_or(count + 1) - 1);
    if (std::exchange(checkpoints_, checkpoints) == checkpoints)
        return;
    failure_.clear();
    runner_.cancel();
    stage_ = Stage::Idle;
    gatherWhatIsMissing();
    figuresChanged();
}

profile::Request CodeSession::requestForWhole() const {
    const Timeline& timeline = *run_->timeline;
    const bool ended = timeline.ending() && timeline.ending()->outcome != Outcome::Cancelled;
    return {.run = run_->request, .until = ended ? std::nullopt : std::optional{timeline.elapsed()}};
}

void CodeSession::gatherWhatIsMissing() {
    if (!checkpoints_ && whole_.figures)
        checkpoints_ = mostTellingIn(*whole_.figures, run_->timeline->pauses());
    const auto fits = [this](const TakenProfile& taken) {
        return taken.figures && checkpoints_ == checkpointsOf(*taken.figures);
    };
    if (fits(whole_))
        alive_ = whole_;
    if (checkpoints_ && !fits(alive_))
        gather(alive_, requestAt(*checkpoints_, requestForWhole()));
    else if (!whole_.figures)
        gather(whole_, requestForWhole());
}

void CodeSession::gather(TakenProfile& into, const profile::Request& request) {
    const PauseRecord& pauses = run_->timeline->pauses();
    goal_ = request.at > pauses.firstKept() ? pauses.at(*request.at - 1).end() : run_->timeline->elapsed();
    launch(Stage::Gathering, request, [this, &into](const Result& result) {
        if (result.errors.empty()) {
            into = result.taken;
            gatherWhatIsMissing();
        } else {
            failure_ = result.errors.front().message;
        }
        figuresChanged();
    });
}

double CodeSession::progress() const {
    if (stage_ != Stage::Gathering || goal_ == ModelTime{})
        return 0;
    return std::min(1.0, Seconds{underway_->reached.load()} / Seconds{goal_});
}

}  // namespace gclab::ui
