#include "core/files/tuning_output.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/files/csv.h"
#include "core/files/json_parts.h"

namespace gclab {
namespace {

using nlohmann::ordered_json;

bool hasFigures(const Point& point) {
    return point.outcome && point.outcome != Outcome::Cancelled;
}

/// The one list of names for both JSON and CSV.
ordered_json namedFigures(const PointFigures& figures) {
    return {{"heap_bytes", figures.heap.count()},
            {"elapsed_ms", toMilliseconds(figures.elapsed)},
            {"throughput", figures.throughput},
            {"pauses", figures.pauses},
            {"full_collections", figures.fullCollections},
            {"pause_total_ms", toMilliseconds(figures.pauseTotal)},
            {"p99_ms", toMilliseconds(figures.p99)},
            {"max_ms", toMilliseconds(figures.longest)},
            {"peak_used_bytes", figures.peakUsed.count()},
            {"promoted_bytes", figures.promoted.count()},
            {"old_space_growing", figures.oldSpaceGrowing}};
}

/// The ends of a prediction's ranges, named as its figures are.
ordered_json namedRanges(const PredictedRange& range) {
    const auto namedEnd = [](const Outlook& end) {
        return ordered_json{{"pauses", end.pauses},
                            {"pause_total_ms", toMilliseconds(end.pauseTotal)},
                            {"p99_ms", toMilliseconds(end.p99)},
                            {"max_ms", toMilliseconds(end.longest)},
                            {"throughput", end.throughput}};
    };
    const ordered_json hopeful = namedEnd(range.hopeful);
    const ordered_json cautious = namedEnd(range.cautious);
    ordered_json json;
    for (const auto& figure : hopeful.items()) {
        json["predicted_" + figure.key() + "_low"] = std::min(figure.value(), cautious[figure.key()]);
        json["predicted_" + figure.key() + "_high"] = std::max(figure.value(), cautious[figure.key()]);
    }
    return json;
}

ordered_json figuresOfPoint(const Point& point, bool withRanges) {
    ordered_json json = namedFigures(point.figures);
    if (withRanges)
        json.update(namedRanges(point.prediction.value_or(PredictedRange{})));
    return json;
}

CsvCell cellOf(const ordered_json& figure) {
    if (figure.is_boolean())
        return figure.get<bool>() ? 1 : 0;
    return figure.is_number_float() ? CsvCell{figure.get<double>()} : CsvCell{figure.get<std::uint64_t>()};
}

ordered_json jsonOfPoint(const Point& point) {
    ordered_json json{{"outcome", point.outcomeName()}, {"settings", ordered_json::object()}};
    for (const Assignment& setting : point.settings)
        json["settings"][setting.key] = setting.value;
    if (!point.message.empty())
        json["message"] = point.message;
    if (hasFigures(point))
        json.update(figuresOfPoint(point, point.prediction.has_value()));
    if (point.prediction)
        json["cautions"] = point.prediction->cautions;
    return json;
}

ordered_json jsonOfPoints(std::span<const Point> points) {
    ordered_json json = ordered_json::array();
    for (const Point& point : points)
        json.push_back(jsonOfPoint(point));
    return json;
}

}  // namespace

std::vector<std::string> keysSetBy(std::span<const Point> points) {
    std::vector<std::string> keys;
    for (const Point& point : points)
        for (const Assignment& setting : point.settings)
            if (std::ranges::find(keys, setting.key) == keys.end())
                keys.push_back(setting.key);
    return keys;
}

std::string pointsCsv(std::span<const Point> points) {
    const std::vector<std::string> keys = keysSetBy(points);
    std::vector<CsvCell> header{keys.begin(), keys.end()};
    header.emplace_back("outcome");
    const bool predicted =
        std::ranges::any_of(points, [](const Point& point) { return point.prediction.has_value(); });
    const ordered_json blank = figuresOfPoint({}, predicted);
    for (const auto& figure : blank.items())
        header.emplace_back(figure.key());

    std::string csv = csvRow(header);
    for (const Point& point : points) {
        std::vector<CsvCell> row;
        row.reserve(header.size());
        for (const std::string& key : keys)
            row.emplace_back(point.valueOf(key));
        row.emplace_back(point.outcomeName());
        for (const ordered_json& figure : figuresOfPoint(point, predicted))
            row.push_back(hasFigures(point) ? cellOf(figure) : CsvCell{});
        csv += csvRow(row);
    }
    return csv;
}

std::string sweepJson(std::span<const Point> points, std::span<const std::string> summaries) {
    ordered_json json = ordered_json::array();
    for (std::size_t index = 0; index < points.size(); ++index)
        json.push_back(summaries[index].empty() ? jsonOfPoint(points[index])
                                                : ordered_json::parse(summaries[index]));
    return textOfJson(json);
}

std::string goalJson(const Goal& goal, std::span<const Point> points) {
    const auto best = bestOf(goal, points);
    const Verdict verdict = best ? judge(goal, points[*best]) : Verdict{};
    return textOfJson({{"goal", goal.text()},
                       {"met", verdict.met},
                       {"best", best ? jsonOfPoint(points[*best]) : ordered_json{}},
                       {"misses", verdict.misses},
                       {"caveats", verdict.caveats},
                       {"front", frontOf(goal.tradeOffs(), points)},
                       {"points", jsonOfPoints(points)}});
}

std::string leastHeapJson(std::span<const LeastHeap> searches) {
    ordered_json json = ordered_json::array();
    for (const LeastHeap& search : searches)
        json.push_back(
            {{"least_heap_bytes", search.size ? ordered_json(search.size->count()) : ordered_json{}},
             {"curve", jsonOfPoints(search.curve)},
             {"probes", jsonOfPoints(search.probes)}});
    return textOfJson(json);
}

std::string adviceJson(std::span<const Advice> advice) {
    ordered_json json = ordered_json::array();
    for (const Advice& one : advice)
        json.push_back({{"cause", one.cause},
                        {"evidence", one.evidence},
                        {"gain", one.gain},
                        {"rerun", jsonOfPoint(one.rerun)}});
    return textOfJson(json);
}

}  // namespace gclab
