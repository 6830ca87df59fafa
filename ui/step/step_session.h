#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/files/lesson.h"
#include "core/files/saved_moment.h"
#include "core/language/diagnostic.h"
#include "core/replay/explanation.h"
#include "ui/errand.h"
#include "ui/step/stepper.h"

namespace gclab::ui {

/// What the Step page runs: the source as it is being edited, one side or two, and any lesson. Each change
/// records the run again on another thread, and hands it to the Stepper. It has no widgets.
class StepSession {
public:
    using Files = std::vector<language::SourceFile>;

    /// Why there is no run.
    struct Problem {
        std::string message;
        std::vector<language::Diagnostic> diagnostics;
    };

    /// Starts with the example.
    StepSession();

    // Each of these takes the place of all that was there.
    void open(RunRequest request);
    void open(Lesson lesson);
    /// Throws FileError or SettingError, and then changes nothing.
    void open(const SavedMoment& moment);
    /// As a draft that waits to be run, since running it may be what ended gclab. Throws as `open` does.
    void restore(const SavedMoment& moment);
    /// With the source as it has been edited, even if that has not been run.
    SavedMoment moment() const;

    const Files& draft() const { return draft_; }
    void edit(std::size_t file, std::string text);
    /// Whether the draft is not what was last run.
    bool isStale() const;
    bool hasNeverRun() const { return lastRun_.empty(); }
    /// Runs the draft from its start.
    void run();
    /// Takes a stride, or runs the draft if that has changed.
    void move(Stride stride, Direction direction);

    // These run again, and stay at the statement.
    void chooseCollector(std::size_t side, const std::string& collector);
    /// Throws SettingError, and then changes nothing.
    void change(std::size_t side, const Assignment& setting);
    /// The changes that a slider makes while it is held are undone as one.
    void setDragging(bool dragging) { drag_ = dragging ? Drag::Begun : Drag::None; }
    void addSide(const std::string& collector);
    void removeSide(std::size_t side);
    void collectNow(Reach reach);
    bool canCollect() const;
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }
    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }

    /// Whether the record ends before the run does.
    bool isCutShort() const;
    void recordLater();
    void recordEarlier();

    /// Null if there is none.
    const Lesson* lesson() const { return lesson_.get(); }
    /// Empty unless the run on show is the lesson's own.
    const std::vector<Cue>& cues() const { return cues_; }
    std::size_t screen() const { return screen_; }
    /// Whether the run stands where the screen has it.
    bool isAtScreen() const;
    /// They are withheld while the class is asked to predict.
    Answers answers() const;
    /// If the run is not the lesson's own, it goes back to that, and gives up any edits.
    void showScreen(std::size_t screen);
    /// Plays the steps up to the next screen, or skips them if it is doing so.
    void advanceLesson();
    void closeLesson();

    const std::vector<Scenario>& sides() const { return sides_; }
    const std::optional<Problem>& problem() const { return problem_; }
    bool recording() const { return recorder_.busy(); }
    Stepper& stepper() { return stepper_; }
    const Stepper& stepper() const { return stepper_; }

    /// Anything but the Stepper has changed.
    std::function<void()> changed = [] {};
    /// The draft has been sent off to run.
    std::function<void()> launched = [] {};
    /// The draft is another program.
    std::function<void()> replaced = [] {};

private:
    enum class Drag { None, Begun, Moved };

    /// Where to stand once the run is recorded. With no bookmark, at the lesson's screen.
    struct Landing {
        std::optional<Bookmark> bookmark = Bookmark{};
        ObjectId selected = ObjectId::None;
    };

    struct Setup {
        std::vector<Scenario> sides;
        Landing landing;
    };

    void takeLessonOf(const SavedMoment& moment);
    void replaceProgram(const std::vector<Scenario>& sides);
    void start(Setup setup);
    Landing here() const;
    void changeTo(Setup setup);
    void travel(std::vector<Setup>& from, std::vector<Setup>& to);
    void recordFrom(std::uint64_t statement, Bookmark bookmark);
    void record(Setup setup);
    void arrive(Lockstep run, std::vector<Cue> cues);
    void fail(Problem problem);

    Files draft_;
    Files lastRun_;
    std::vector<Scenario> sides_;
    std::vector<Setup> past_;
    std::vector<Setup> future_;
    Drag drag_ = Drag::None;
    /// Where the earlier records of this run began.
    std::vector<std::uint64_t> earlierRecords_;

    std::shared_ptr<const Lesson> lesson_;
    std::vector<Cue> cues_;
    std::size_t screen_ = 0;

    Landing landing_;
    /// A run may end before the bookmark. Until the user moves from here, the next one tries for it again.
    Stepper::Position landedAt_ = 0;
    std::optional<Problem> problem_;
    Stepper stepper_;
    Errand recorder_;
};

}  // namespace gclab::ui
