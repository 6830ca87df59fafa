#include "ui/tune/findings.h"

#include <QFileInfo>
#include <algorithm>
#include <map>

#include "ui/charts/tuning_scene.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString winnersHeading(const Study& study, bool met) {
    if (study.state == Study::State::Running)
        return met ? "Best so far" : "Nearest miss so far";
    if (study.state == Study::State::Cancelled)
        return met ? "Best before it was cancelled" : "Nearest miss before it was cancelled";
    if (!met)
        return "No run met the goal. The nearest miss";
    return study.tuning.goal ? "Best run that meets the goal" : "Best run of the sweep";
}

std::optional<Finding> winnerOf(const Study& study, Measure measure) {
    const Goal goal = goalOf(study.tuning, measure);
    const std::optional<std::size_t> best = bestOf(goal, study.tuning.points);
    if (!best)
        return std::nullopt;
    const Point& point = study.tuning.points[*best];
    const Verdict verdict = judge(goal, point);
    const Measure shown = goal.objective.value_or(Measure::Memory);
    Finding finding{.heading = winnersHeading(study, verdict.met),
                    .answer = QString{choiceOf(shown).label} + ' ' + amountText(shown, point),
                    .details = {settingsText(point).replace(", ", "\n"), figureLines(point).join('\n')},
                    .run = point.settings};
    for (const std::string& miss : verdict.misses)
        finding.warnings << "Missed: " + textOf(miss) + '.';
    for (const std::string& caveat : verdict.caveats)
        finding.warnings << textOf(caveat);
    if (!verdict.met && study.question == Question::Goal && study.state == Study::State::Done)
        finding.details << "The search is local. A sweep for the same goal may do better.";
    return finding;
}

/// Counts the runs that did not finish, by the way that they ended.
std::optional<Finding> failuresOf(const Study& study) {
    std::map<QString, std::vector<const Point*>> byOutcome;
    for (const Point* run : runsOf(study.tuning)) {
        if (!run->finished())
            byOutcome[outcomeText(*run)].push_back(run);
    }
    Finding finding{.heading = "Runs that did not finish"};
    for (const auto& [outcome, runs] : byOutcome) {
        const Point& first = *runs.front();
        QString line = capitalised(outcome) + ": " + countOf(runs.size(), "run") + '.';
        if (first.outcome != Outcome::OutOfMemory && first.outcome != Outcome::TimeLimit)
            line += (runs.size() > 1 ? " The first: " : " ") + textOf(first.message);
        finding.details << line;
    }
    return byOutcome.empty() ? std::nullopt : std::optional{finding};
}

QString whyNotIn(const Point& lesser) {
    const QString words = "In " + textOf(lesser.valueOf(heapKey));
    if (!lesser.valueOf(timeLimit.key).empty())
        return words + " it was given up, after " + countOf(slowestWorthWaitingFor, "time") +
               " as long as the first run.";
    return words + ": " + outcomeText(lesser) + '.';
}

Finding findingOf(const LeastHeap& found, const SavedTuning& tuning) {
    const Point& largest = found.probes.back();
    Finding finding{.heading = "Least heap under " + textOf(collectorOf(tuning, largest))};
    if (!found.size || found.curve.empty()) {
        finding.answer = "None found";
        finding.warnings << "With " + settingsText(largest) + ": " + figureLines(largest).join(". ");
        return finding;
    }
    const Point& least = found.curve.front();
    finding.answer = textOf(*found.size);
    finding.run = least.settings;
    const auto lesser = std::ranges::find(found.probes, least);
    if (lesser == found.probes.begin() || lesser == found.probes.end())
        finding.details << "The collector allows no smaller heap.";
    else
        finding.details << whyNotIn(*(lesser - 1));
    if (const Point& roomy = found.curve.back(); roomy.finished() && &roomy != &least)
        finding.details << "The program takes " + textOf(least.figures.elapsed) + " in it, and " +
                               textOf(roomy.figures.elapsed) + " in " + textOf(roomy.figures.heap) + '.';
    return finding;
}

std::vector<Finding> adviceIn(const Study& study) {
    std::vector<Finding> findings;
    findings.reserve(study.advice.size());
    for (const Advice& advice : study.advice) {
        findings.push_back(
            {.heading = textOf(advice.cause),
             .answer = settingsText(advice.rerun),
             .details = {textOf(advice.evidence), "Confirmed by a rerun. " + textOf(advice.gain)},
             .run = advice.rerun.settings,
             .action = "Apply and watch"});
    }
    if (findings.empty() && study.state == Study::State::Done)
        findings.push_back({.heading = "No advice",
                            .details = {"The run shows no cause that a rerun could confirm. A sweep or a "
                                        "goal may still find better settings."}});
    return findings;
}

}  // namespace

std::vector<Finding> findingsOf(const Study& study, Measure measure) {
    if (study.state == Study::State::Failed)
        return {{.heading = "It could not be done", .warnings = {textOf(study.problem)}}};
    if (study.question == Question::Advice)
        return adviceIn(study);
    std::vector<Finding> findings;
    for (const LeastHeap& found : study.tuning.leastHeaps) {
        if (!found.probes.empty())
            findings.push_back(findingOf(found, study.tuning));
    }
    if (study.question != Question::LeastHeap) {
        for (const std::optional<Finding>& finding : {winnerOf(study, measure), failuresOf(study)}) {
            if (finding)
                findings.push_back(*finding);
        }
    }
    return findings;
}

QString statusOf(const Study& study) {
    const RunRequest& base = study.tuning.base;
    QString whose = QFileInfo{textOf(base.workload.name)}.fileName();
    if (!base.settings.empty())
        whose += " (" + textOf(gclab::describe(base.settings)) + ')';
    QString runs = countOf(study.runsDone, "run");
    if (study.question == Question::Sweep && study.runsDone < study.tuning.points.size())
        runs = countText(study.runsDone) + " of " + countOf(study.tuning.points.size(), "run");
    switch (study.state) {
        case Study::State::Running: return runs + " of " + whose + " so far";
        case Study::State::Cancelled: return "Cancelled after " + runs + " of " + whose;
        case Study::State::Failed: return "Stopped: " + whose;
        case Study::State::Done: break;
    }
    return runs + " of " + whose + (study.question == Question::Advice ? "" : ". Click one to watch it.");
}

}  // namespace gclab::ui
