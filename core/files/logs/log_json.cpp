#include "core/files/logs/log_json.h"

#include <nlohmann/json.hpp>

#include "core/analysis/allocation_clock.h"
#include "core/analysis/headline.h"
#include "core/files/json_parts.h"
#include "core/files/logs/log_totals.h"

namespace gclab {
namespace {

using LogJson = nlohmann::ordered_json;

LogJson summedRunsJson(const std::vector<LoggedRun>& runs) {
    const LogTotals totals = totalsOf(runs);
    LogJson json{{"collections", {{"young", totals.young}, {"full", totals.full}}},
                 {"pauses",
                  {{"count", totals.pauses},
                   {"total_ms", totals.pauseMilliseconds},
                   {"max_ms", toMilliseconds(totals.longest)}}}};
    for (const LoggedRun& run : runs) {
        json["runs"].push_back({{"name", run.name}});
        json["runs"].back().update(loggedRunJson(*run.timeline));
    }
    return json;
}

LogJson lineAccountJson(const LineAccount& account) {
    LogJson examples = LogJson::array();
    for (const LineAccount::Example& example : account.examples)
        examples.push_back({{"line", example.line}, {"text", example.text}, {"doubtful", example.doubtful}});
    return {{"total", account.total()},
            {"understood", account.lines[LineFate::Understood]},
            {"detail", account.lines[LineFate::Irrelevant]},
            {"repeated", account.lines[LineFate::Repeated]},
            {"foreign", account.lines[LineFate::Foreign]},
            {"not_understood", account.lines[LineFate::NotUnderstood]},
            {"doubtful", account.doubtful},
            {"examples", examples}};
}

}  // namespace

LogJson loggedRunJson(const Timeline& run) {
    const RunDescription& description = run.description();
    const LogOrigin& log = description.log.value();
    const Headline headline = headlineOf(run);
    const PauseTotals& pauses = headline.pauses;
    LogJson json{{"runtime", runtimeNameOf(log)},
                 {"collector", description.collector},
                 {"settings", settingsJson(description)},
                 {"from_start", log.fromStart}};
    if (!description.lacks(LogData::Clock))
        json["elapsed_ms"] = toMilliseconds(run.elapsed());
    if (tellsThroughput(run))
        json["throughput"] = headline.throughput();
    json["collections"] = {{"young", pauses.byReach[Reach::Young]},
                           {"full", pauses.byReach[Reach::Full]},
                           {"concurrent", log.concurrentCycles}};
    json["pauses"] = pausesJson(headline);
    if (const Bytes allocated = allocatedAt(run, run.elapsed()); allocated > Bytes{})
        json["allocated"] = {{"bytes", allocated.count()}};
    if (const StallSpan stalls = run.stalls().totals(); stalls.count > 0)
        json["stalls"] = {{"count", stalls.count},
                          {"total_ms", toMilliseconds(stalls.total)},
                          {"max_ms", toMilliseconds(stalls.longest)}};
    json["not_logged"] = LogJson::object();
    for (const MissingData& missing : missingFrom(description))
        json["not_logged"][std::string{missing.name}] = missing.option;
    return json;
}

std::string logJson(const OpenedLog& log) {
    LogJson json =
        log.runs.size() == 1 ? loggedRunJson(*log.runs.front().timeline) : summedRunsJson(log.runs);
    json["files"] = log.files;
    json["notes"] = log.notes;
    json["lines"] = lineAccountJson(log.account);
    return textOfJson(json);
}

}  // namespace gclab
