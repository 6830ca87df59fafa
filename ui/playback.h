#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/kept_runs.h"
#include "ui/logs/what_if.h"
#include "ui/recording.h"
#include "ui/request_edits.h"
#include "ui/speed.h"

namespace gclab::ui {

/// What the window is playing, how fast, and which other runs it is held against. It has no widgets.
class Playback {
public:
    /// Plays the opening workload, paced to last a minute.
    void playOpening();
    void play(RunRequest request);
    /// Plays a built-in workload under its own collector and settings, and keeps the user's other settings.
    void choose(const Workload& workload);
    /// Plays C# files, and keeps the user's settings but for those that the files give. If they cannot be
    /// read, `problem` says why and `restart` tries them again.
    void open(std::vector<std::string> paths);
    /// Plays the source that a saved file holds, and never the files that it once came from.
    void playSaved(RunRequest request);
    /// Shows a run that was recorded earlier. Throws SettingError, and then changes nothing.
    void show(const SavedRun& run);
    /// Shows a log that has just been read. If the log before it was used to predict, and this one has other
    /// settings, what was predicted for those becomes its ghost.
    void showLog(const SavedRun& log);
    /// The log on show has grown. A prediction that is on show stays as it is.
    void extendLog(const SavedRun& log);
    /// Reads any files again, and plays from the start.
    void restart();
    /// Runs again, flat out, with one value changed. Another collector keeps those of the user's settings
    /// that it allows. Throws SettingError, and then changes nothing.
    void change(const Assignment& assignment);
    /// Runs `request` flat out: against the present run, if that is of the same program. Throws SettingError,
    /// and then changes nothing.
    void adopt(RunRequest request);
    /// Runs again, flat out, with the workload's own settings.
    void resetSettings();
    /// The changes that a slider makes while it is held have one ghost, and are undone as one.
    void setDragging(bool dragging) { drag_ = dragging ? Drag::Begun : Drag::None; }

    /// Ends the comparison with the run before the last change.
    void dismissPrevious();
    /// Whether that run and the one on show take their costs from the tables of two runtimes.
    bool canShareCosts() const;
    /// Runs again with that run's table of costs, and goes on comparing with it.
    void shareCosts();

    /// These run again with other settings of the present program.
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }
    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }

    /// Sets the run on show aside, as far as it has got.
    void keep();
    bool canKeep() const { return hasRun() && keptOnShow() == nullptr; }
    /// The kept run that holds all of the one on show, or null.
    const KeptRuns::Entry* keptOnShow() const;
    KeptRuns& kept() { return kept_; }
    const KeptRuns& kept() const { return kept_; }
    /// The kept runs that are drawn beside the one on show. No run is drawn twice.
    std::vector<const KeptRuns::Entry*> compared() const;
    /// The previous run, unless it is drawn as one of those. Otherwise null.
    const SavedRun* ghost() const;
    /// The run on show, in a form that no longer grows. It has a name only if it is kept.
    SavedRun stillRun() const;
    /// That run, and then the compared ones.
    std::vector<SavedRun> comparison() const;

    /// Starts again if the run is over.
    void togglePlaying();
    void runToNextCollection();
    void setSpeed(Speed speed);

    /// Lets `real` time pass, and returns whether there is anything new to show.
    bool advance(Seconds real);

    const RunRequest& request() const { return request_; }
    const Settings& settings() const { return settings_; }
    /// Whether a restart reads the program from its files.
    bool readsFiles() const { return !paths_.empty(); }
    /// Goes up whenever the request may have changed.
    std::uint64_t revision() const { return revision_; }
    const Timeline& timeline() const { return *shown_.timeline(); }
    std::shared_ptr<const Timeline> sharedTimeline() const { return shown_.timeline(); }
    /// The run before the last change of settings, or null.
    const SavedRun* previousRun() const { return shown_.started() && previous_ ? &*previous_ : nullptr; }
    const Timeline* previous() const { return previousRun() ? previousRun()->timeline.get() : nullptr; }
    /// Whether the timeline is of any run at all.
    bool hasRun() const { return !timeline().description().collector.empty(); }
    /// Whether a rerun is under way, during which no axis may shrink.
    bool holdsAxes() const { return previous_ && (!over() || drag_ == Drag::Moved); }
    const std::string& problem() const { return shown_.problem(); }
    bool running() const;
    bool over() const { return shown_.mode() == RunWorker::Mode::Over; }
    Speed speed() const;
    /// From 0 to 1, if some finished run tells how long this one is.
    std::optional<double> progress() const;

    /// Whether the run is a real log's, or was predicted from one. A change of settings then predicts.
    bool isLogged() const { return request_.workload.isLogged; }
    WhatIf& whatIf() { return whatIf_; }
    const WhatIf& whatIf() const { return whatIf_; }
    /// The request or, if that is of a log, one whose settings suit any program.
    RunRequest programRequest() const { return isLogged() ? RunRequest{} : request_; }
    /// The same as `sharedTimeline`, but it stays the same while a log grows.
    std::shared_ptr<const Timeline> firstShown() const { return grownFrom_ ? grownFrom_ : sharedTimeline(); }

    /// Called when a run has been asked for.
    std::function<void()> launched = [] {};

private:
    using History = std::vector<std::vector<Assignment>>;
    enum class Drag { None, Begun, Moved };

    void switchTo(RunRequest request, std::vector<std::string> paths);
    /// The user's, less the sizes of the present program.
    std::vector<Assignment> portableSettings() const;
    /// Those that the user loaded, but not those that an earlier release shipped and saved with a run.
    Calibration portableCosts() const;
    bool reread();
    void launch();
    void changeTo(std::vector<Assignment> settings);
    void travel(History& from, History& to);
    void chooseGhost();
    void rerunWith(std::vector<Assignment> settings);
    std::shared_ptr<const Timeline> surveyed() const;
    /// These are in playback_of_logs.cpp.
    void showLogged(const SavedRun& run);
    void adoptLogged(RunRequest request);
    void switchToLog(const SavedRun& log);
    std::optional<SavedRun> logBehind(const Workload& workload) const;
    void takeModel();
    void predict();
    void keepLogBehind();

    RunRequest request_;
    /// Empty for a built-in workload.
    std::vector<std::string> paths_;
    Settings settings_;
    std::uint64_t revision_ = 0;
    Recording shown_;
    std::optional<SavedRun> previous_;
    KeptRuns kept_;
    /// Settings to go back and forward to, the nearest last.
    History past_;
    History future_;
    Drag drag_ = Drag::None;

    /// The opening sets its own speed until the user does.
    std::optional<Speed> chosenSpeed_;
    /// Whoever changes a setting wants the result, and not the slow motion over again.
    bool hurrying_ = false;
    Seconds played_{};
    /// The opening's run, flat out and unseen, which finds its length.
    std::optional<Recording> survey_;

    std::shared_ptr<const Timeline> grownFrom_;
    WhatIf whatIf_;
};

}  // namespace gclab::ui
