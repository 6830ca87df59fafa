#include "core/files/logs/log_totals.h"

#include <algorithm>
#include <utility>

namespace gclab {

LogTotals totalsOf(const std::vector<LoggedRun>& runs) {
    LogTotals totals;
    for (const LoggedRun& run : runs) {
        const PauseTotals& pauses = run.timeline->pauses().totals();
        totals.pauses += pauses.count;
        totals.young += pauses.byReach[Reach::Young];
        totals.full += pauses.byReach[Reach::Full];
        totals.pauseMilliseconds += toMilliseconds(pauses.total);
        totals.longest = std::max(totals.longest, pauses.longest);
    }
    return totals;
}

std::vector<MissingData> missingFrom(const RunDescription& run) {
    // Processor times show that a log has every tag, and before any collection the version does. It then
    // lacks only what did not happen.
    const LoggedRuntime runtime = run.log.value().runtime;
    const bool hasEveryTag =
        !run.lacks(LogData::ProcessorTime) || (run.lacks(LogData::Heap) && !run.log->version.empty());
    const std::string_view given = hasEveryTag ? optionThatLogs(LogData::Heap, runtime, run.collector) : "";
    std::vector<MissingData> missing;
    // A log has no concurrent work or stalls when there were none, so those are not missed.
    for (const auto& [data, name] : {std::pair{LogData::Clock, "times"},
                                     {LogData::Pauses, "pauses"},
                                     {LogData::Heap, "heap"},
                                     {LogData::Spaces, "spaces"},
                                     {LogData::Phases, "phases"},
                                     {LogData::References, "references"},
                                     {LogData::Ages, "ages"}}) {
        const std::string_view option = optionThatLogs(data, runtime, run.collector);
        if (run.lacks(data) && !option.empty() && option != given)
            missing.push_back({name, option});
    }
    return missing;
}

bool tellsThroughput(const Timeline& run) {
    const RunDescription& description = run.description();
    return !description.lacks(LogData::Clock) && !description.lacks(LogData::Pauses) &&
           run.elapsed() > ModelTime{};
}

}  // namespace gclab
