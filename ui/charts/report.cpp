#include "ui/charts/report.h"

#include <QFileInfo>
#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "core/files/atomic_file.h"
#include "core/settings/spelling.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/cost_words.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// `costs` is what `costsClauseOf` gives.
QString noteOn(Origin origin, const QString& costs) {
    if (origin == Origin::Log)
        return "Logged figures are read from a real GC log. A dash stands for what the log does not hold.";
    if (origin == Origin::Prediction)
        return "Predicted figures were not measured. They come from a model that was fitted to a log, and "
               "each is a range.";
    return "A simulation's counts and sizes are measured on its heap. Its times are model time" + costs +
           ": each unit of work has a fixed cost.";
}

QStringList notesOn(const std::vector<SavedRun>& runs, std::optional<TimeRange> range) {
    const QString costs = costsClauseOf(runs);
    QStringList notes;
    for (const SavedRun& run : runs)
        notes << noteOn(originOf(*run.timeline), costs);
    notes.removeDuplicates();
    if (range)
        notes << "The figures are from " + momentText(range->from) + " to " + momentText(range->to) +
                     ", and so is each chart that can show a range.";
    return notes;
}

QStringList cautionsOfAll(const std::vector<SavedRun>& runs) {
    QStringList cautions;
    for (const SavedRun& run : runs)
        cautions << cautionsOf(*run.timeline);
    cautions.removeDuplicates();
    return cautions;
}

QString kindOfStudy(const SavedTuning& tuning) {
    if (tuning.advice)
        return "advice";
    if (!tuning.axes.empty())
        return "a sweep";
    return tuning.goal ? "a search for a goal" : "the least heap";
}

}  // namespace

bool Report::prepare() const {
    bool ready = true;
    for (const auto& part : parts) {
        if (const auto* chart = std::get_if<ReportChart>(&part))
            ready = chart->exhibit.prepare({}) && ready;
    }
    return ready;
}

Report reportOf(const std::vector<SavedRun>& runs, std::optional<TimeRange> range) {
    const QStringList names = namesOf(runs);
    const QString title = titleOf(*runs.front().timeline);
    Report report{runs.size() > 1
                      ? title + ": " + countOf(runs.size(), "run") + " compared"
                      : title + ", under " + textOf(runs.front().timeline->description().collector),
                  notesOn(runs, range)};
    // The settings are long, and would push every chart off the first page.
    const std::vector<ReportTable> tables = tablesOf(runs, range);
    report.parts.emplace_back(tables.front());
    if (const QStringList cautions = cautionsOfAll(runs); !cautions.isEmpty())
        report.parts.emplace_back(Finding{.heading = "Cautions", .warnings = cautions});
    if (const SavedRun* predicted = leadPredictionOf(runs))
        report.parts.emplace_back(
            Finding{.heading = "JVM flags for the prediction", .details = {flagsToTry(predicted->request)}});
    for (const ChartDefinition& definition : chartDefinitions()) {
        const std::unique_ptr<Chart> chart = definition.create();
        const auto fills = [&](const SavedRun& run) { return chart->whyEmpty(*run.timeline).isEmpty(); };
        const bool shared = chart->comparesRuns() || runs.size() == 1;
        if (chart->comparesRuns() && isSimulated(*runs.front().timeline) ? std::ranges::any_of(runs, fills)
                                                                         : fills(runs.front()))
            report.parts.emplace_back(
                ReportChart{textOf(definition.summary) + (shared ? "." : ", for " + names.front() + '.'),
                            exhibitOf(definition, {.runs = runs, .range = range})});
    }
    report.parts.insert(report.parts.end(), tables.begin() + 1, tables.end());
    return report;
}

Report reportOf(const SavedTuning& tuning, Measure measure, StudyState state) {
    Report report{
        titleOf(tuning) + ": " + kindOfStudy(tuning),
        {noteOn(isPredicted(tuning) ? Origin::Prediction : Origin::Simulation, costsClauseOf(tuning))}};
    if (state != StudyState::Done)
        report.notes << "It was not run to its end, so this is of the runs that had finished.";
    if (tuning.goal)
        report.notes << "The goal is: " + textOf(tuning.goal->text()) + '.';
    std::ranges::move(findingsOf(tuning, measure, state), std::back_inserter(report.parts));
    if (!tuning.advice) {
        const TuningChart& chart = leadChartOf(tuning);
        report.parts.emplace_back(ReportChart{
            textOf(chart.summary) + '.', exhibitOf(tuning, chart.name, std::string{choiceOf(measure).name})});
    }
    std::ranges::move(tablesOf(tuning), std::back_inserter(report.parts));
    return report;
}

void checkReportName(const std::string& path) {
    const QString ending = QFileInfo{textOf(path)}.suffix().toLower();
    if (ending != "pdf" && ending != "html")
        throw std::invalid_argument{"The name of a report must end in .pdf or .html, unlike " +
                                    quoteTyped(path) + '.'};
}

void writeReport(const Report& report, const std::string& path) {
    checkReportName(path);
    AtomicFile file{path};
    const QByteArray bytes =
        textOf(path).endsWith(".pdf", Qt::CaseInsensitive) ? pdfOf(report) : htmlOf(report);
    file.write({bytes.begin(), bytes.end()});
    file.commit();
}

}  // namespace gclab::ui
