#include "app/tuning_commands.h"
#include "app/tuning_job.h"
#include "app/tuning_text.h"
#include "core/files/summary_json.h"
#include "core/files/tuning_output.h"
#include "core/tuning/sweep.h"

namespace gclab::app {

int execute(const SweepCommand& command) {
    const TuningOptions& options = command.options;
    const Subject subject = subjectOf(options.run, options.loggedRun);
    SavedTuning results{.base = subject.base};
    results.axes = parseAxes(results.base, command.axes);
    if (!options.goal.empty())
        results.goal = Goal::parse(options.goal);

    std::vector<std::string> summaries(variationsOf(results.axes).size());
    TuningJob job{options, subject, [&](const Delivery& delivery) {
                      if (delivery.timeline && !options.jsonPath.empty())
                          summaries[delivery.index] = summaryJson(*delivery.timeline);
                  }};
    results.points = sweep(job.runner(), results.axes);

    std::string report = pointsTable(results.points);
    if (results.goal)
        report += '\n' + goalText(results.base, *results.goal, results.points);
    return job.finish(results, report, sweepJson(results.points, summaries),
                      !results.goal || anyMeets(*results.goal, results.points));
}

}  // namespace gclab::app
