#include "ui/charts/report_tables.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/analysis/range_figures.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A label and a value.
using Fact = std::pair<QString, QString>;

constexpr const char* absent = "–";

void addLoggedFacts(std::vector<Fact>& facts, const Timeline& run) {
    if (const std::uint64_t cycles = run.description().log->concurrentCycles; cycles > 0)
        facts.emplace_back("Concurrent cycles", countText(cycles));
    if (const StallSpan stalls = run.stalls().totals(); stalls.count > 0)
        facts.insert(facts.end(), {{"Stalls", countText(stalls.count)},
                                   {"Time in stalls", textOf(stalls.total)},
                                   {"Longest stall", textOf(stalls.longest)}});
}

std::vector<Fact> figureFactsOf(const Timeline& run, std::optional<TimeRange> range) {
    const RangeFigures figures =
        figuresOf(run, range.value_or(TimeRange{.to = run.elapsed() + ModelTime{1}}));
    const PauseTotals& pauses = figures.pauses;
    const auto known = [](const auto& value) { return value ? textOf(*value) : absent; };
    const auto rate = [](double bytes) { return textOf(Bytes{static_cast<std::uint64_t>(bytes)}) + "/s"; };
    const auto given = [&run](std::initializer_list<LogData> needs, const QString& value) {
        return std::ranges::any_of(needs, [&run](LogData data) { return run.description().lacks(data); })
                   ? absent
                   : value;
    };
    const bool hasRanges = originOf(run) == Origin::Prediction;
    const auto about = [hasRanges](const QString& value) {
        return hasRanges && value != absent ? "about " + value : value;
    };
    const auto ranged = [&](Ranged figure, const QString& value) {
        return range || !hasRanges ? about(value) : rangeText(run, figure).value_or(value);
    };
    using enum LogData;
    std::vector<Fact> facts{
        isSimulated(run)
            ? Fact{"Outcome", run.ending() ? textOf(nameOf(run.ending()->outcome)) : "unfinished"}
            : Fact{"Figures are", adjectiveFor(originOf(run))},
        {"Run time", given({Clock}, ranged(Ranged::Elapsed, textOf(range ? figures.length : run.elapsed())))},
        {"Throughput",
         given({Clock, Pauses},
               ranged(Ranged::Throughput,
                      figures.length > ModelTime{} ? percentText(figures.throughput()) : absent))},
        {"Pauses", given({Pauses}, ranged(Ranged::Count, countText(pauses.count)))},
        {"Full collections",
         given({Pauses}, ranged(Ranged::FullCount, countText(pauses.byReach[Reach::Full])))},
        {"Total pause", given({Pauses}, ranged(Ranged::Total, textOf(pauses.total)))},
        {"Median pause", about(known(figures.median))},
        {"p99 pause", ranged(Ranged::P99, known(shownP99(figures.p99, pauses.count)))},
        {"Longest pause", ranged(Ranged::Longest, pauses.count > 0 ? textOf(pauses.longest) : absent)},
        {"Allocated", tellsAllocation(run) ? about(textOf(figures.allocated)) : absent},
        {"Allocation rate",
         given({Clock}, tellsAllocation(run) ? about(rate(figures.allocationRate())) : absent)},
        {"Promotion rate", given({Spaces, Clock}, about(rate(figures.promotionRate())))},
        {"Live size, after a full collection",
         given({Heap}, (figures.liveSizeIsUpperBound ? "at most " : "") + about(known(figures.liveSize)))}};
    if (originOf(run) == Origin::Log && !range)
        addLoggedFacts(facts, run);
    return facts;
}

/// What ran, and on what.
std::vector<Fact> identityFactsOf(const Timeline& run) {
    const RunDescription& description = run.description();
    std::vector<Fact> facts{{isSimulated(run) ? "program" : "log", textOf(description.title)}};
    if (description.collector != "unknown")
        facts.emplace_back("collector", textOf(description.collector));
    if (originOf(run) == Origin::Log) {
        const LogOrigin& log = *description.log;
        facts.emplace_back("runtime", textOf(runtimeNameOf({.runtime = log.runtime})));
        if (!log.version.empty())
            facts.emplace_back("version", textOf(log.version));
    }
    return facts;
}

std::vector<Fact> settingFactsOf(const Timeline& run) {
    std::vector<Fact> facts = identityFactsOf(run);
    for (const Assignment& setting : run.description().settings)
        facts.emplace_back(textOf(setting.key), textOf(setting.value));
    return facts;
}

/// A row for each label that any run has, and a column for each run.
std::vector<QStringList> sideBySide(const std::vector<SavedRun>& runs,
                                    const std::function<std::vector<Fact>(const Timeline&)>& factsOf) {
    std::vector<QStringList> rows;
    for (qsizetype run = 0; run < std::ssize(runs); ++run) {
        for (const auto& [label, value] : factsOf(*runs[run].timeline)) {
            auto row = std::ranges::find(rows, label, [](const QStringList& cells) { return cells.front(); });
            if (row == rows.end())
                row = rows.insert(row, QStringList{label} + QStringList(std::ssize(runs), absent));
            (*row)[run + 1] = value;
        }
    }
    return rows;
}

/// The labels of the facts in which two of the runs are known to differ. What a log does not tell, or a
/// collector does not have, is no difference.
QStringList differencesAmong(const std::vector<SavedRun>& runs) {
    QStringList labels;
    for (QStringList row : sideBySide(runs, identityFactsOf)) {
        const QString label = row.takeFirst();
        row.removeAll(absent);
        if (row.count(row.value(0)) < row.size())
            labels << label;
    }
    for (const SavedRun& one : runs) {
        for (const SavedRun& other : runs) {
            for (const Assignment& setting :
                 differingSettings(one.timeline->description(), other.timeline->description()))
                labels << textOf(setting.key);
        }
        labels.removeDuplicates();
    }
    return labels;
}

}  // namespace

std::vector<ReportTable> tablesOf(const std::vector<SavedRun>& runs, std::optional<TimeRange> range) {
    const auto figuresIn = [range](const Timeline& run) { return figureFactsOf(run, range); };
    if (runs.size() == 1)
        return {{"Figures", false, sideBySide(runs, figuresIn)},
                {"Settings", false, sideBySide(runs, settingFactsOf)}};

    const QStringList header = QStringList{""} + namesOf(runs);
    ReportTable figures{"Figures", true, sideBySide(runs, figuresIn)};
    figures.rows.insert(figures.rows.begin(), header);
    ReportTable differing{"Settings that differ", true, {header}};
    ReportTable shared{"Settings in common"};
    ReportTable partial{"Settings that only some runs have or tell", true, {header}};
    const QStringList differences = differencesAmong(runs);
    for (const QStringList& row : sideBySide(runs, settingFactsOf)) {
        if (row.sliced(1).count(row.back()) == std::ssize(runs))
            shared.rows.push_back(row.first(2));
        else
            (differences.contains(row.front()) ? differing : partial).rows.push_back(row);
    }
    std::vector<ReportTable> tables{figures, differing, shared, partial};
    std::erase_if(tables,
                  [](const ReportTable& table) { return table.rows.size() == (table.hasHeader ? 1U : 0U); });
    return tables;
}

std::vector<ReportTable> tablesOf(const SavedTuning& tuning) {
    QStringList names;
    for (const std::string& name : collectorsOf(tuning))
        names << textOf(name);
    ReportTable shared{"Starting settings, beyond the defaults",
                       false,
                       {{isPredicted(tuning) ? "log" : "program", textOf(tuning.base.workload.name)},
                        {names.size() > 1 ? "collectors" : "collector", names.join(", ")}}};
    for (const Assignment& setting : chosenSettingsOf(tuning))
        shared.rows.push_back({textOf(setting.key), textOf(setting.value)});
    ReportTable runs{tuning.goal ? "Runs, the best first" : "Runs", true, {runHeadings()}};
    for (const Point* run : rankedRunsOf(tuning))
        runs.rows.push_back(runCellsOf(*run, tuning.goal, runs.rows.size() == 1));
    return {shared, runs};
}

}  // namespace gclab::ui
