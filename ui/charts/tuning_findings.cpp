#include "ui/charts/tuning_findings.h"

#include <algorithm>
#include <map>
#include <set>

#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString winnersHeading(const SavedTuning& tuning, StudyState state, bool met) {
    if (state == StudyState::Running)
        return met ? "Best so far" : "Nearest miss so far";
    if (state == StudyState::Cancelled)
        return met ? "Best before it was cancelled" : "Nearest miss before it was cancelled";
    if (!met)
        return "No run met the goal. The nearest miss";
    return tuning.goal ? "Best run that meets the goal" : "Best run of the sweep";
}

std::optional<Finding> winnerOf(const SavedTuning& tuning, Measure measure, StudyState state) {
    const Goal goal = goalOf(tuning, measure);
    const std::optional<std::size_t> best = bestOf(goal, tuning.points);
    if (!best)
        return std::nullopt;
    const Point& point = tuning.points[*best];
    if (madeNoDifference(tuning, measure))
        return Finding{
            .heading = "It made no difference",
            .answer = QString{choiceOf(measure).label} + ' ' + amountText(measure, point),
            .details = {"Every run that finished has this figure. Try another parameter, or a wider range."}};
    const Verdict verdict = judge(goal, point);
    const Measure shown = goal.objective.value_or(Measure::Memory);
    Finding finding{.heading = winnersHeading(tuning, state, verdict.met),
                    .answer = QString{choiceOf(shown).label} + ' ' + amountText(shown, point),
                    .details = {settingsText(point).replace(", ", "\n"), figureLines(point).join('\n')},
                    .run = point.settings};
    for (const std::string& miss : verdict.misses)
        finding.warnings << "Missed: " + textOf(miss) + '.';
    for (const std::string& caveat : verdict.caveats)
        finding.warnings << textOf(caveat);
    if (point.prediction) {
        finding.heading += ", as predicted";
        for (const std::string& caution : point.prediction->cautions)
            finding.warnings << textOf(caution);
        finding.warnings.removeDuplicates();
    }
    if (!verdict.met && tuning.axes.empty() && state == StudyState::Done)
        finding.details << "The search is local. A sweep for the same goal may do better.";
    return finding;
}

/// How each collector did at its best, the best first.
std::optional<Finding> rivalsOf(const SavedTuning& tuning, Measure measure) {
    const Goal goal = goalOf(tuning, measure);
    const Measure shown = goal.objective.value_or(Measure::Memory);
    std::vector<const Point*> runs = runsOf(tuning);
    std::ranges::stable_sort(
        runs, [&](const Point* one, const Point* other) { return isBetter(goal, *one, *other); });
    std::set<std::string> named;
    QStringList lines;
    for (const Point* run : runs) {
        const std::string collector = collectorOf(tuning, *run);
        if (!named.insert(collector).second)
            continue;
        const QString miss = run->finished() ? "no run met the goal" : "no run finished";
        lines << textOf(collector) + ": " + (judge(goal, *run).met ? amountText(shown, *run) : miss);
    }
    if (lines.size() < 2)
        return std::nullopt;
    return Finding{.heading = "The best under each collector", .details = {lines.join('\n')}};
}

/// Counts the runs that did not finish, by the way that they ended.
std::optional<Finding> failuresOf(const SavedTuning& tuning) {
    std::map<QString, std::vector<const Point*>> byOutcome;
    for (const Point* run : runsOf(tuning)) {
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
    if (least.prediction) {
        finding.warnings << "This is a prediction, and leaves no room to spare.";
        for (const std::string& caution : least.prediction->cautions)
            finding.warnings << textOf(caution);
    }
    if (const Point& roomy = found.curve.back(); roomy.finished() && &roomy != &least)
        finding.details << "The program takes " + amountText(Measure::Elapsed, least) + " in it, and " +
                               amountText(Measure::Elapsed, roomy) + " in " + textOf(roomy.figures.heap) +
                               '.';
    return finding;
}

/// By the labels of their controls: "Nursery size: 16 MiB".
QString labelledSettingsOf(const Point& run, const RunRequest& base) {
    const std::vector<ParameterInfo> parameters = settingsFor(base).parameters();
    QStringList settings;
    for (const Assignment& setting : run.settings) {
        const auto known = std::ranges::find(parameters, setting.key, &ParameterInfo::key);
        settings << textOf((known == parameters.end() ? setting.key : known->label) + ": " + setting.value);
    }
    return settings.join(", ");
}

std::vector<Finding> adviceIn(const std::vector<Advice>& given, const RunRequest& base, StudyState state) {
    std::vector<Finding> findings;
    findings.reserve(given.size());
    for (const Advice& advice : given) {
        findings.push_back(
            {.heading = textOf(advice.cause),
             .answer = labelledSettingsOf(advice.rerun, base),
             .details = {textOf(advice.evidence), "Confirmed by a rerun. " + textOf(advice.gain)},
             .run = advice.rerun.settings,
             .action = "Apply and watch"});
    }
    if (findings.empty() && state == StudyState::Done)
        findings.push_back({.heading = "No advice",
                            .details = {"The run shows no cause that a rerun could confirm. A sweep or a "
                                        "goal may still find better settings."}});
    return findings;
}

}  // namespace

StudyState stateOf(const SavedTuning& saved) {
    return std::ranges::all_of(saved.points, wasTried) ? StudyState::Done : StudyState::Cancelled;
}

std::vector<Finding> findingsOf(const SavedTuning& tuning, Measure measure, StudyState state) {
    if (tuning.advice)
        return adviceIn(*tuning.advice, tuning.base, state);
    std::vector<Finding> findings;
    std::vector<LeastHeap> leastFirst = tuning.leastHeaps;
    std::ranges::stable_sort(leastFirst, {}, [](const LeastHeap& found) {
        return std::pair{!found.size, found.size};
    });
    for (const LeastHeap& found : leastFirst) {
        if (!found.probes.empty())
            findings.push_back(findingOf(found, tuning));
    }
    if (tuning.goal || !tuning.axes.empty()) {
        for (const std::optional<Finding>& finding :
             {winnerOf(tuning, measure, state), rivalsOf(tuning, measure), failuresOf(tuning)}) {
            if (finding)
                findings.push_back(*finding);
        }
    }
    return findings;
}

}  // namespace gclab::ui
