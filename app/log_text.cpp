#include "app/log_text.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <vector>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "app/summary_text.h"
#include "core/analysis/allocation_clock.h"
#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/files/logs/log_totals.h"
#include "core/tuning/goal.h"
#include "ui/charts/wording.h"

namespace gclab::app {
namespace {

std::string loggedSpanText(const Timeline& run) {
    const LogOrigin& log = run.description().log.value();
    std::string text = ui::textOf(run.elapsed()).toStdString();
    if (tellsThroughput(run))
        text += fmt::format(", {} of it outside pauses",
                            formatAmount(Measure::Throughput, headlineOf(run).throughput()));
    if (log.dateMilliseconds > 0)
        text +=
            fmt::format(", from {:%F %T} UTC", fmt::gmtime(static_cast<time_t>(log.dateMilliseconds / 1000)));
    return log.fromStart ? text : text + "; the log begins after the run did";
}

std::string loggedCollectionsText(const Timeline& run) {
    const PauseTotals& pauses = run.pauses().totals();
    std::vector<std::string> counts;
    const std::uint64_t cycles = run.description().log.value().concurrentCycles;
    if (pauses.byReach[Reach::Young] > 0 || cycles == 0)
        counts.push_back(formatCount(pauses.byReach[Reach::Young]) + " young");
    if (!run.description().lacks(LogData::Pauses) || cycles == 0)
        counts.push_back(formatCount(pauses.byReach[Reach::Full]) + " full");
    if (cycles > 0)
        counts.push_back(formatCount(cycles) + (cycles == 1 ? " concurrent cycle" : " concurrent cycles"));
    return fmt::format("{}", fmt::join(counts, ", "));
}

std::string loggedPausesText(const Timeline& run) {
    const Headline headline = headlineOf(run);
    const PauseTotals& pauses = headline.pauses;
    if (pauses.count == 0)
        return "none in the log";
    const std::optional<ModelTime> p99 = shownP99(headline.p99, pauses.count);
    return fmt::format("{}, {} in all{}, longest {}", formatCount(pauses.count), formatTime(pauses.total),
                       p99 ? ", p99 " + formatTime(*p99) : "", formatTime(pauses.longest));
}

/// A row for each option that would add to the log.
std::string missingRows(const RunDescription& run) {
    std::map<std::string_view, std::vector<std::string_view>> namesByOption;
    for (const MissingData& missing : missingFrom(run))
        namesByOption[missing.option].push_back(missing.name);
    std::string rows;
    for (const auto& [option, names] : namesByOption)
        rows += summaryRow(rows.empty() ? "not logged" : "",
                           fmt::format("{}: {}", fmt::join(names, ", "), option));
    return rows;
}

std::string loggedRunsTable(const std::vector<LoggedRun>& runs) {
    constexpr std::size_t mostRows = 40;
    constexpr std::string_view row = "  {:>4}  {:<11} {:>13} {:>9} {:>11} {:>9}  {}\n";
    std::string text =
        fmt::format(row, "run", "collector", "run time", "pauses", "total pause", "longest", "name");
    for (std::size_t index = 0; index < std::min(runs.size(), mostRows); ++index) {
        const Timeline& run = *runs[index].timeline;
        const PauseTotals& pauses = run.pauses().totals();
        text += fmt::format(
            row, index + 1, run.description().collector,
            run.description().lacks(LogData::Clock) ? "" : ui::textOf(run.elapsed()).toStdString(),
            formatCount(pauses.count), formatTime(pauses.total), formatTime(pauses.longest),
            runs[index].name);
    }
    if (runs.size() > mostRows)
        text += fmt::format("  and {} more, which --json lists\n", formatCount(runs.size() - mostRows));
    const LogTotals all = totalsOf(runs);
    return text + fmt::format("Together they have {} pauses, of {:.3f} ms in all.\n", formatCount(all.pauses),
                              all.pauseMilliseconds);
}

std::string accountText(const OpenedLog& log) {
    std::string text = log.files.size() > 1 ? fmt::format("{} files, ", formatCount(log.files.size())) : "";
    text += log.account.summary() + '\n';
    for (const LineAccount::Example& example : log.account.examples)
        text += fmt::format("  line {}{}: {}\n", example.line,
                            example.doubtful ? " (could change a total)" : "", example.text);
    return text;
}

}  // namespace

std::string loggedRunText(const std::string& name, const Timeline& run) {
    const RunDescription& description = run.description();
    const LogOrigin& log = description.log.value();
    std::string text = fmt::format("{}: {} under {}\n", name, runtimeNameOf(log), description.collector);
    if (!description.lacks(LogData::Clock))
        text += summaryRow("run time", loggedSpanText(run));
    if (log.maximumHeap > Bytes{})
        text += summaryRow("heap", "at most " + formatBytes(log.maximumHeap));
    if (const Bytes allocated = allocatedAt(run, run.elapsed()); allocated > Bytes{})
        text += summaryRow("allocated", "about " + formatBytes(allocated));
    text += summaryRow("collections", loggedCollectionsText(run));
    text += summaryRow("pauses", loggedPausesText(run));
    if (const StallSpan stalls = run.stalls().totals(); stalls.count > 0)
        text += summaryRow("stalls", fmt::format("{}, {} in all, longest {}", formatCount(stalls.count),
                                                 formatTime(stalls.total), formatTime(stalls.longest)));
    return text + missingRows(description);
}

std::string logText(const OpenedLog& log) {
    const std::string runs = log.runs.size() == 1
                                 ? loggedRunText(log.runs.front().name, *log.runs.front().timeline)
                                 : fmt::format("The log holds {} runs, oldest first. --run N picks one.\n{}",
                                               formatCount(log.runs.size()), loggedRunsTable(log.runs));
    return runs + '\n' + accountText(log);
}

}  // namespace gclab::app
