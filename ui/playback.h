#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/recording.h"
#include "ui/speed.h"

namespace gclab::ui {

/// What the window is playing, how fast, and which earlier run it is held against. It has no widgets.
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

    /// Starts again if the run is over.
    void togglePlaying();
    void runToNextCollection();
    void setSpeed(Speed speed);

    /// Lets `real` time pass, and returns whether there is anything new to show.
    bool advance(Seconds real);

    const RunRequest& request() const { return request_; }
    const Settings& settings() const { return settings_; }
    /// Goes up whenever the request may have changed.
    std::uint64_t revision() const { return revision_; }
    const Timeline& timeline() const { return *shown_.timeline(); }
    std::shared_ptr<const Timeline> sharedTimeline() const { return shown_.timeline(); }
    /// The run before the last change of settings, or null.
    const Timeline* previous() const { return shown_.started() ? previous_.get() : nullptr; }
    const std::string& problem() const { return shown_.problem(); }
    bool running() const;
    bool over() const { return shown_.mode() == RunWorker::Mode::Over; }
    Speed speed() const;
    /// From 0 to 1, if some finished run tells how long this one is.
    std::optional<double> progress() const;

private:
    void switchTo(RunRequest request, std::vector<std::string> paths);
    /// The user's, less the sizes of the present program.
    std::vector<Assignment> portableSettings() const;
    bool reread();
    void launch();
    void rerunWith(std::vector<Assignment> settings);
    std::shared_ptr<const Timeline> surveyed() const;

    RunRequest request_;
    /// Empty for a built-in workload.
    std::vector<std::string> paths_;
    Settings settings_;
    std::uint64_t revision_ = 0;
    Recording shown_;
    std::shared_ptr<const Timeline> previous_;

    /// The opening sets its own speed until the user does.
    std::optional<Speed> chosenSpeed_;
    /// Whoever changes a setting wants the result, and not the slow motion over again.
    bool hurrying_ = false;
    Seconds played_{};
    /// The opening's run, flat out and unseen, which finds its length.
    std::optional<Recording> survey_;
};

}  // namespace gclab::ui
