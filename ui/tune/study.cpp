#include "ui/tune/study.h"

#include <QFileInfo>
#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "core/simulation/simulation.h"
#include "core/tuning/goal_search.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"
#include "ui/tune/collector_picker.h"

namespace gclab::ui {

Study Study::startOf(const StudyPlan& plan) {
    Study study{.question = plan.question, .tuning = plan.tuning, .state = State::Running};
    if (plan.question == Question::Sweep) {
        for (Variation& settings : variationsOf(plan.tuning.axes))
            study.tuning.points.push_back({.settings = std::move(settings), .outcome = Outcome::Cancelled});
    }
    return study;
}

Study Study::from(SavedTuning tuning) {
    Study study{.question = tuning.goal ? Question::Goal : Question::LeastHeap,
                .state = stateOf(tuning),
                .runsDone = runsOf(tuning).size()};
    if (!tuning.axes.empty())
        study.question = Question::Sweep;
    else if (tuning.advice)
        study.question = Question::Advice;
    study.tuning = std::move(tuning);
    return study;
}

std::vector<Finding> Study::findings(Measure measure) const {
    if (state == State::Failed)
        return {{.heading = "It could not be done", .warnings = {textOf(problem)}}};
    return findingsOf(tuning, measure, state);
}

QString Study::status() const {
    QString whose = QFileInfo{textOf(tuning.base.workload.name)}.fileName();
    if (const std::vector<std::string> names = collectorsOf(tuning); !names.empty())
        whose += " under " + collectorsText(names);
    if (const Variation chosen = chosenSettingsOf(tuning); !chosen.empty())
        whose += " (" + textOf(gclab::describe(chosen)) + ')';
    const QString noun = isPredicted(tuning) ? "predicted run" : "run";
    QString runs = countOf(runsDone, noun);
    if (question == Question::Sweep && runsDone < tuning.points.size())
        runs = countText(runsDone) + " of " + countOf(tuning.points.size(), noun);
    switch (state) {
        case State::Running: return runs + " of " + whose + " so far";
        case State::Cancelled: return "Cancelled after " + runs + " of " + whose;
        case State::Failed: return "Stopped: " + whose;
        case State::Done: break;
    }
    return runs + " of " + whose + (question == Question::Advice ? "" : ". Click one to watch it.");
}

StudyWorker::StudyWorker(StudyPlan plan)
    : plan_{std::move(plan)}, thread_{[this](const std::stop_token& stop) { work(stop); }} {}

bool StudyWorker::collect(Study& study) {
    std::vector<Update> updates;
    {
        const std::scoped_lock lock{mutex_};
        updates.swap(updates_);
    }
    for (const Update& update : updates)
        update(study);
    return !updates.empty();
}

void StudyWorker::work(const std::stop_token& stop) {
    try {
        Runner runner{plan_.tuning.base,
                      {.stop = stop,
                       .deliver = [this](const Delivery& done) { postPoint(done); },
                       .model = plan_.model}};
        if (plan_.question == Question::Sweep)
            sweep(runner, plan_.tuning.axes);
        else if (plan_.question == Question::LeastHeap)
            findLeastHeaps(runner);
        else if (plan_.question == Question::Goal)
            searchForGoals(runner);
        else
            advise(runner, stop);
        post([state = runner.stopped() ? Study::State::Cancelled : Study::State::Done](Study& study) {
            study.state = state;
        });
    } catch (const std::exception& error) {
        post([problem = std::string{error.what()}](Study& study) {
            study.state = Study::State::Failed;
            study.problem = problem;
        });
    }
}

void StudyWorker::findLeastHeaps(Runner& runner) {
    for (const StudyPlan::Search& search : plan_.searches) {
        const LeastHeap found = findLeastHeap(runner, search.fixed);
        if (runner.stopped())
            return;
        post([found](Study& study) {
            study.tuning.points.clear();
            study.tuning.leastHeaps.push_back(found);
        });
    }
}

void StudyWorker::searchForGoals(Runner& runner) {
    std::vector<Point> points;
    for (const StudyPlan::Search& search : plan_.searches) {
        if (!runner.stopped())
            std::ranges::move(searchForGoal(runner, *plan_.tuning.goal, search.keys, search.fixed),
                              std::back_inserter(points));
    }
    // They came in the order of finishing. This one is always the same, and so then is the winner of a tie.
    post([points](Study& study) { study.tuning.points = points; });
}

void StudyWorker::advise(Runner& runner, const std::stop_token& stop) {
    Timeline run;
    Simulation{runner.base(), run, stop}.runToEnd();
    if (runner.stopped())
        return;
    const Point point = pointOf({}, run);
    if (!point.finished())
        throw std::runtime_error{"There is advice only for a run that finishes, and this one did not.\n" +
                                 point.message};
    post([point](Study& study) {
        ++study.runsDone;
        study.tuning.points = {point};
    });
    // Cut short, it would read as if there were no more to give.
    if (const std::vector<Advice> advice = adviceFor(runner, run); !runner.stopped())
        post([advice](Study& study) { study.tuning.keep(advice); });
}

void StudyWorker::postPoint(const Delivery& delivery) {
    post([point = delivery.point, index = delivery.index](Study& study) {
        ++study.runsDone;
        if (study.question == Question::Sweep)
            study.tuning.points.at(index) = point;
        else if (study.question != Question::Advice)
            study.tuning.points.push_back(point);
    });
}

void StudyWorker::post(Update update) {
    const std::scoped_lock lock{mutex_};
    updates_.push_back(std::move(update));
}

}  // namespace gclab::ui
