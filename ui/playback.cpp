#include "ui/playback.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "core/analysis/headline.h"
#include "core/files/source_reader.h"
#include "core/settings/assignments.h"
#include "core/simulation/runtimes.h"
#include "ui/charts/lead_chart.h"

namespace gclab::ui {
namespace {

using Mode = RunWorker::Mode;

Speed usualSpeed() {
    return Speed::near(0.1);
}

/// A pipe cannot be read twice, and a built-in workload has no files of its own.
std::vector<std::string> rereadablePathsOf(const Workload& workload) {
    const Workload* builtIn = workload.isLogged ? nullptr : findBuiltInWorkload(workload.name);
    if (builtIn && builtIn->files.front().text == workload.files.front().text)
        return {};
    std::vector<std::string> paths;
    for (const language::SourceFile& file : workload.files) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file.name, ignored))
            return {};
        paths.push_back(file.name);
    }
    return paths;
}

bool holdsRun(const std::vector<const KeptRuns::Entry*>& entries, const SavedRun& run) {
    return std::ranges::any_of(entries,
                               [&](const KeptRuns::Entry* entry) { return areOneRun(entry->run, run); });
}

}  // namespace

void Playback::playOpening() {
    chosenSpeed_.reset();
    switchTo({.workload = openingWorkload()}, {});
    launch();
}

void Playback::play(RunRequest request) {
    chosenSpeed_ = chosenSpeed_.value_or(usualSpeed());
    std::vector<std::string> paths = rereadablePathsOf(request.workload);
    switchTo(std::move(request), std::move(paths));
    launch();
}

void Playback::playSaved(RunRequest request) {
    play(std::move(request));
    paths_.clear();
}

void Playback::show(const SavedRun& run) {
    if (run.timeline->description().log) {
        showLogged(run);
        return;
    }
    Settings settings = settingsFor(run.request);
    chosenSpeed_ = chosenSpeed_.value_or(usualSpeed());
    // A kept run of the user's files leaves them open for the next restart.
    const bool sameProgram = haveSameSource(run.request.workload, request_.workload);
    switchTo(run.request, sameProgram ? paths_ : std::vector<std::string>{});
    settings_ = std::move(settings);
    survey_.reset();
    shown_.show(run);
    ++revision_;
}

void Playback::choose(const Workload& workload) {
    chosenSpeed_ =
        chosenSpeed_.value_or(Speed::near(0.01));  // The built-in ones are short, and made to be watched.
    RunRequest request{.workload = workload, .settings = portableSettings(), .calibration = portableCosts()};
    std::erase_if(request.settings, [](const Assignment& setting) { return setting.key == collectorKey; });
    yieldToWorkload(request);
    play(std::move(request));
}

std::vector<Assignment> Playback::portableSettings() const {
    std::vector<Assignment> settings = programRequest().settings;
    std::erase_if(settings, [this](const Assignment& setting) {
        return std::ranges::count(request_.workload.parameters, setting.key, &ParameterInfo::key) > 0;
    });
    return settings;
}

Calibration Playback::portableCosts() const {
    return request_.calibration.name.empty() ? Calibration{} : request_.calibration;
}

void Playback::open(std::vector<std::string> paths) {
    chosenSpeed_ = chosenSpeed_.value_or(usualSpeed());
    RunRequest request{
        .workload = {.name = paths.front()}, .settings = portableSettings(), .calibration = portableCosts()};
    switchTo(std::move(request), std::move(paths));
    restart();
}

void Playback::switchTo(RunRequest request, std::vector<std::string> paths) {
    request_ = std::move(request);
    paths_ = std::move(paths);
    settings_ = {};
    shown_.clear();
    whatIf_.close();
    grownFrom_.reset();
    previous_.reset();
    past_.clear();
    future_.clear();
    hurrying_ = false;
}

void Playback::restart() {
    hurrying_ = false;
    if (reread())
        launch();
}

bool Playback::reread() {
    ++revision_;
    try {
        if (!paths_.empty()) {
            const Workload before = std::exchange(request_.workload, loadWorkload(paths_));
            if (before.files.empty())
                yieldToWorkload(request_);
            if (!haveSameSource(before, request_.workload))
                previous_.reset();
            checkLeadChart(request_.workload);
        }
        if (!isLogged())
            dropUnknownSettings(request_);
        return true;
    } catch (const std::runtime_error& error) {
        survey_.reset();
        shown_.refuse(error.what());
        return false;
    }
}

void Playback::launch() {
    ++revision_;
    played_ = {};
    survey_.reset();
    if (isLogged()) {
        predict();
        return;
    }
    try {
        settings_ = settingsFor(request_);
    } catch (const SettingError& error) {
        shown_.refuse(error.what());
        return;
    }
    shown_.start(request_);
    if (!chosenSpeed_ && !hurrying_)
        survey_.emplace().start(request_);
    launched();
}

void Playback::change(const Assignment& assignment) {
    RunRequest changed = request_;
    changed.settings = withAssignment(changed.settings, assignment);
    if (assignment.key == collectorKey)
        dropRefusedSettings(changed);
    settingsFor(changed);
    changeTo(std::move(changed.settings));
}

void Playback::adopt(RunRequest request) {
    settingsFor(request);
    if (request.workload.isLogged) {
        adoptLogged(std::move(request));
    } else if (haveSameSource(request.workload, request_.workload) &&
               request.workload.settings == request_.workload.settings &&
               request.calibration == request_.calibration) {
        changeTo(std::move(request.settings));
    } else {
        play(std::move(request));
        hurrying_ = true;
    }
}

void Playback::resetSettings() {
    if (!request_.settings.empty())
        changeTo({});
}

void Playback::changeTo(std::vector<Assignment> settings) {
    if (drag_ != Drag::Moved) {
        past_.push_back(request_.settings);
        future_.clear();
        chooseGhost();
    }
    if (drag_ == Drag::Begun)
        drag_ = Drag::Moved;
    rerunWith(std::move(settings));
}

void Playback::travel(History& from, History& to) {
    if (from.empty())
        return;
    to.push_back(request_.settings);
    chooseGhost();
    rerunWith(std::move(from.back()));
    from.pop_back();
}

void Playback::chooseGhost() {
    if (isLogged())
        return;  // A prediction is always held against the log.
    // Of several quick changes, those in the middle have hardly run, and would say little.
    const bool outgoingSaysMore =
        !previous_ || timeline().ending() || programTimeOf(timeline()) >= programTimeOf(*previous_->timeline);
    if (survey_ && surveyed())
        previous_ = survey_->run();
    else if (shown_.started() && outgoingSaysMore)
        previous_ = shown_.run();
}

void Playback::rerunWith(std::vector<Assignment> settings) {
    request_.settings = std::move(settings);
    hurrying_ = true;
    if (reread())
        launch();
}

bool Playback::canShareCosts() const {
    if (!previousRun() || !problem().empty() || isLogged() || previous()->description().log)
        return false;
    return hasCostsOfMono(previous_->request) != hasCostsOfMono(request_);
}

void Playback::shareCosts() {
    if (!canShareCosts())
        return;
    const Assignment costs{std::string{costChoice.key},
                           std::string{costTableNames[costTableIdFor(previous_->request)]}};
    past_.push_back(request_.settings);
    future_.clear();
    rerunWith(withAssignment(request_.settings, costs));
}

void Playback::dismissPrevious() {
    previous_.reset();
    ++revision_;
}

void Playback::keep() {
    if (!canKeep())
        return;
    keepLogBehind();
    kept_.addOrExtend(stillRun());
}

const KeptRuns::Entry* Playback::keptOnShow() const {
    if (const KeptRuns::Entry* entry = kept_.find(timeline()))
        return entry;
    const auto entry = std::ranges::find_if(kept_.entries(), [this](const KeptRuns::Entry& kept) {
        return kept.run.timeline->elapsed() >= timeline().elapsed() && areOneRun(kept.run, shown_.run());
    });
    return entry == kept_.entries().end() ? nullptr : &*entry;
}

std::vector<const KeptRuns::Entry*> Playback::compared() const {
    std::vector<const KeptRuns::Entry*> entries;
    for (const KeptRuns::Entry& entry : kept_.entries()) {
        if (entry.compared && !areOneRun(entry.run, shown_.run()) && !holdsRun(entries, entry.run))
            entries.push_back(&entry);
    }
    return entries;
}

const SavedRun* Playback::ghost() const {
    return previousRun() && !holdsRun(compared(), *previousRun()) ? previousRun() : nullptr;
}

SavedRun Playback::stillRun() const {
    SavedRun run = shown_.run();
    if (const KeptRuns::Entry* entry = keptOnShow())
        run.name = entry->run.name;
    if (!over())
        run.timeline = std::make_shared<Timeline>(timeline());
    return run;
}

std::vector<SavedRun> Playback::comparison() const {
    std::vector<SavedRun> runs{stillRun()};
    for (const KeptRuns::Entry* entry : compared())
        runs.push_back(entry->run);
    return runs;
}

void Playback::togglePlaying() {
    if (over())
        restart();
    else
        shown_.setMode(running() ? Mode::Paused : Mode::Playing);
}

void Playback::runToNextCollection() {
    shown_.setMode(Mode::ToNextCollection);
}

void Playback::setSpeed(Speed speed) {
    chosenSpeed_ = speed;
    hurrying_ = false;
}

bool Playback::advance(Seconds real) {
    if (survey_)
        survey_->collect(ModelTime::max());
    if (running())
        played_ += real;
    return shown_.collect(speed().allowance(real));
}

bool Playback::running() const {
    return shown_.mode() == Mode::Playing || shown_.mode() == Mode::ToNextCollection;
}

Speed Playback::speed() const {
    if (hurrying_)
        return Speed::flatOut();
    if (chosenSpeed_)
        return *chosenSpeed_;
    const auto whole = surveyed();
    return openingSpeed(
        played_, whole ? std::optional{programTimeOf(*whole) - programTimeOf(timeline())} : std::nullopt);
}

std::optional<double> Playback::progress() const {
    const Timeline* whole = surveyed() ? surveyed().get() : previous();
    if (!shown_.started() || over() || !whole || !whole->ending())
        return std::nullopt;
    const ModelTime done = programTimeOf(timeline());
    return done < programTimeOf(*whole) ? std::optional{Seconds{done} / Seconds{programTimeOf(*whole)}}
                                        : std::nullopt;
}

std::shared_ptr<const Timeline> Playback::surveyed() const {
    return survey_ && survey_->timeline()->ending() ? survey_->timeline() : nullptr;
}

}  // namespace gclab::ui
