#include "core/files/summary_json.h"

#include <chrono>

#include <nlohmann/json.hpp>

#include "core/analysis/allocated.h"
#include "core/analysis/headline.h"
#include "core/analysis/rankings.h"
#include "core/files/json_parts.h"
#include "core/files/logs/log_json.h"
#include "core/files/prediction_json.h"
#include "core/files/saved_file.h"

namespace gclab {
namespace {

using Json = nlohmann::ordered_json;

double hostMilliseconds(HostTime time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

Json nodesJson(const Timeline& timeline) {
    Json nodes = Json::object();
    for (const Ranked& kind : nodeKindsByCount(timeline))
        nodes[timeline.description().nodeKinds[kind.index]] = kind.amount;
    return nodes;
}

Json nativeAccessJson(const Timeline& timeline) {
    NativeAccesses total;
    for (const NativeAccesses& one : timeline.latest().nativeAccesses) {
        total.copies += one.copies;
        total.copied += one.copied;
        total.pins += one.pins;
    }
    return {{"copies", total.copies}, {"copied_bytes", total.copied.count()}, {"pins", total.pins}};
}

Json typesJson(const Timeline& timeline) {
    Json types = Json::array();
    for (const Ranked& ranked : typesByBytes(timeline)) {
        const TypeDescription& type = timeline.description().types[ranked.index];
        types.push_back({{"name", type.name},
                         {"descriptor", type.descriptor},
                         {"objects", timeline.latest().allocatedByType[ranked.index].objects},
                         {"bytes", ranked.amount}});
    }
    return types;
}

Json predictedRunJson(const Timeline& timeline) {
    Json json{{"outcome", nameOf(timeline.ending().value().outcome)}};
    json.update(loggedRunJson(timeline));
    json.erase("not_logged");
    json["collections"].erase("concurrent");
    addRanges(json, timeline.description().prediction.value());
    return json;
}

Json summaryOf(const Timeline& timeline) {
    if (timeline.description().prediction && timeline.description().log)
        return predictedRunJson(timeline);
    if (timeline.description().log)
        return loggedRunJson(timeline);
    const RunEnded& ending = timeline.ending().value();
    const Headline headline = headlineOf(timeline);
    const PauseTotals& pauses = headline.pauses;
    const Allocated allocated = totalAllocated(timeline.latest());
    return {{"outcome", nameOf(ending.outcome)},
            {"exit_status", ending.exitStatus},
            {"collector", timeline.description().collector},
            {"settings", settingsJson(timeline.description())},
            {"elapsed_ms", toMilliseconds(timeline.elapsed())},
            {"throughput", headline.throughput()},
            {"collections", {{"young", pauses.byReach[Reach::Young]}, {"full", pauses.byReach[Reach::Full]}}},
            {"pauses", pausesJson(headline)},
            {"allocated", {{"objects", allocated.objects}, {"bytes", allocated.bytes.count()}}},
            {"pins",
             {{"pinned", pauses.figures[Figure::Pinned]}, {"cemented", pauses.figures[Figure::Cemented]}}},
            {"native_access", nativeAccessJson(timeline)},
            {"nodes", nodesJson(timeline)},
            {"types", typesJson(timeline)},
            {"host",
             {{"total_ms", hostMilliseconds(ending.hostTime)},
              {"collector_ms", hostMilliseconds(timeline.collectorHostTime())}}}};
}

}  // namespace

std::string summaryJson(const Timeline& timeline) {
    return textOfJson(summaryOf(timeline));
}

std::string summariesJson(std::span<const SavedRun> runs) {
    Json summaries = Json::array();
    for (const SavedRun& run : runs) {
        summaries.push_back({{"name", run.name}});
        summaries.back().update(summaryOf(*run.timeline));
    }
    return textOfJson(summaries);
}

}  // namespace gclab
