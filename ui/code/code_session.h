#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/files/saved_file.h"
#include "core/language/diagnostic.h"
#include "ui/code/checkpoints.h"
#include "ui/errand.h"

namespace gclab::ui {

/// Checks, runs and profiles the Code page's program, all on other threads. It has no widgets.
///
/// The run itself gives the figures of the whole run. Those of a collection come from running it again.
class CodeSession {
public:
    enum class Stage { Idle, Running, Gathering };

    /// Looks for errors. The answer to any earlier call is dropped.
    void check(std::vector<language::SourceFile> files);
    void cancelCheck() { checker_.cancel(); }
    /// One that names no file is about the settings.
    const std::vector<language::Diagnostic>& errors() const { return errors_; }

    /// With those of the settings of `live` that suit these files. If they do not compile, the last run
    /// stays.
    void run(const RunRequest& live, std::vector<language::SourceFile> files);
    /// Takes on a run that was recorded elsewhere.
    void examine(SavedRun run, std::uint64_t collection);
    /// A run that is stopped still gets its figures, unless this is called again.
    void stop();
    void choose(Checkpoints checkpoints);
    /// Forgets the run, for another program.
    void clear();
    /// Once a frame.
    void poll();

    Stage stage() const { return stage_; }
    /// From 0 to 1, while gathering.
    double progress() const;
    /// As far as it has got. Null if there is none.
    const SavedRun* lastRun() const { return run_ ? &*run_ : nullptr; }
    const TakenProfile& whole() const { return whole_; }
    /// At the checkpoints, or at earlier ones while those are gathered.
    const TakenProfile& alive() const { return alive_; }
    const std::optional<Checkpoints>& checkpoints() const { return checkpoints_; }
    /// Why there are no figures, or none for the checkpoints. Otherwise empty.
    const std::string& failure() const { return failure_; }

    /// `refused` if they stopped a run from starting.
    std::function<void(bool refused)> errorsFound = [](bool) {};
    std::function<void()> runStarted = [] {};
    /// Also when it is stopped.
    std::function<void()> runEnded = [] {};
    /// The profiles or the checkpoints.
    std::function<void()> figuresChanged = [] {};

private:
    class Underway;
    struct Result;

    void launch(Stage stage, const profile::Request& request, std::function<void(const Result&)> finish);
    void begin(SavedRun run);
    void endRun(const Result& result);
    void refuse(std::vector<language::Diagnostic> errors);
    void gatherWhatIsMissing();
    void gather(TakenProfile& into, const profile::Request& request);
    profile::Request requestForWhole() const;

    std::vector<language::Diagnostic> errors_;
    Stage stage_ = Stage::Idle;
    /// Until it has compiled.
    std::optional<RunRequest> asked_;
    std::optional<SavedRun> run_;
    TakenProfile whole_;
    TakenProfile alive_;
    std::optional<Checkpoints> checkpoints_;
    std::string failure_;
    std::shared_ptr<Underway> underway_;
    /// Where the run that is gathering will stop.
    ModelTime goal_{};
    Errand checker_;
    Errand runner_;
};

}  // namespace gclab::ui
