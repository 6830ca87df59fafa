#include <algorithm>
#include <iterator>

#include "app/tuning_commands.h"
#include "app/tuning_job.h"
#include "app/tuning_text.h"
#include "core/files/tuning_output.h"
#include "core/tuning/goal_search.h"
#include "core/tuning/parameters.h"
#include "core/tuning/sweep.h"

namespace gclab::app {
namespace {

/// One for each collector to search under. Throws SettingError, before anything has run.
std::vector<Variation> startsOf(const TuneCommand& command, const RunRequest& base) {
    std::vector<std::string> axes;
    if (!command.collectors.empty())
        axes.push_back(std::string{collectorKey} + '=' + command.collectors);
    std::vector<Variation> starts = variationsOf(parseAxes(base, axes));
    for (const Variation& start : starts)
        for (const std::string& key : command.keys)
            parameterOf(requestFor(base, start), key);
    return starts;
}

int seekGoal(const TuneCommand& command, const Subject& subject) {
    SavedTuning results{.base = subject.base};
    const Goal& goal = results.goal.emplace(Goal::parse(command.options.goal));
    const std::vector<Variation> starts = startsOf(command, results.base);
    TuningJob job{command.options, subject};
    for (const Variation& start : starts) {
        const auto keys =
            command.keys.empty() ? keysToSearch(requestFor(results.base, start), goal) : command.keys;
        std::ranges::move(searchForGoal(job.runner(), goal, keys, start), std::back_inserter(results.points));
    }
    return job.finish(results, goalText(results.base, goal, results.points), goalJson(goal, results.points),
                      anyMeets(goal, results.points));
}

int seekLeastHeap(const TuneCommand& command, const Subject& subject) {
    SavedTuning results{.base = subject.base};
    const std::vector<Variation> starts = startsOf(command, results.base);
    TuningJob job{command.options, subject};
    std::string report;
    bool found = true;
    for (const Variation& start : starts) {
        const LeastHeap& search = results.leastHeaps.emplace_back(findLeastHeap(job.runner(), start));
        std::ranges::copy(search.curve, std::back_inserter(results.points));
        report += (report.empty() ? "" : "\n") + leastHeapText(requestFor(results.base, start), search);
        found = found && search.size;
    }
    return job.finish(results, report, leastHeapJson(results.leastHeaps), found);
}

int advise(const TuneCommand& command, const Subject& subject) {
    SavedTuning results{.base = subject.base};
    if (subject.model)
        throw SettingError{
            "--goal",
            "Advice is confirmed by reruns, which a log does not allow. Give --goal or --least-heap."};
    settingsFor(results.base);
    Timeline run;
    TuningJob job{command.options, subject, [&](const Delivery& delivery) {
                      if (delivery.index == 0)
                          run = *delivery.timeline;
                  }};
    results.points = job.runner().run(std::vector<Variation>(1));
    const bool finished = results.points.front().finished();
    const std::vector<Advice> advice = adviceFor(job.runner(), run);
    const std::string report =
        pointsTable(results.points) + '\n' +
        (finished ? adviceText(results.base, advice) : "No advice: the run did not finish.\n");
    if ((!finished || job.runner().stopped()) && !command.options.savePath.empty())
        throw SettingError{"--save", "There is no advice to save, since the runs did not finish. " +
                                         results.points.front().message};
    results.keep(advice);
    return job.finish(results, report, adviceJson(advice), finished);
}

}  // namespace

int execute(const TuneCommand& command) {
    const Subject subject = subjectOf(command.options.run, command.options.loggedRun);
    if (command.leastHeap)
        return seekLeastHeap(command, subject);
    return command.options.goal.empty() ? advise(command, subject) : seekGoal(command, subject);
}

}  // namespace gclab::app
