#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "core/files/saved_file.h"
#include "ui/charts/tuning_findings.h"

namespace gclab::ui {

/// What the Tune page can be asked, in the order of its tabs.
enum class Question { Sweep, LeastHeap, Goal, Advice, Count };

/// The work to do for one question.
struct StudyPlan {
    struct Search {
        /// The collector, unless it is that of the base request.
        Variation fixed;
        /// What a search for a goal may change.
        std::vector<std::string> keys;
    };

    Question question = Question::Sweep;
    /// With no points yet.
    SavedTuning tuning;
    /// For the least heap or a goal: one for each collector.
    std::vector<Search> searches;
    /// Only for a log, whose runs are predicted.
    std::optional<LogModel> model;
};

/// A question, and as much of its answer as there is.
struct Study {
    using State = StudyState;

    Question question = Question::Sweep;
    SavedTuning tuning;
    State state = State::Done;
    /// Why it failed: a compile error, say.
    std::string problem;
    std::size_t runsDone = 0;

    /// As it stands before its first run.
    static Study startOf(const StudyPlan& plan);
    /// As it was saved.
    static Study from(SavedTuning tuning);

    /// Whether there is anything to save or report.
    bool hasResults() const {
        return question == Question::Advice ? tuning.advice.has_value() : runsDone > 0;
    }
    /// `measure` picks the best run of a sweep.
    std::vector<Finding> findings(Measure measure) const;
    /// A line on what was run, and how far it has got.
    QString status() const;
};

/// Carries out a plan on threads of its own. No call waits for a run, except that the destructor waits for
/// them to notice that they are cancelled.
class StudyWorker {
public:
    explicit StudyWorker(StudyPlan plan);

    void cancel() { thread_.request_stop(); }
    /// Brings `study` up to date, and returns whether that changed it.
    bool collect(Study& study);

private:
    using Update = std::function<void(Study&)>;

    void work(const std::stop_token& stop);
    void findLeastHeaps(Runner& runner);
    void searchForGoals(Runner& runner);
    void advise(Runner& runner, const std::stop_token& stop);
    void postPoint(const Delivery& delivery);
    void post(Update update);

    const StudyPlan plan_;
    std::mutex mutex_;
    std::vector<Update> updates_;
    std::jthread thread_;
};

}  // namespace gclab::ui
