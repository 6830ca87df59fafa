#include "app/tuning_text.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include <fmt/format.h>

#include "app/text_table.h"
#include "core/files/tuning_output.h"
#include "core/files/vm_flags.h"
#include "core/settings/plural.h"

namespace gclab::app {
namespace {

/// Of a prediction, its whole range.
std::string figureText(Measure measure, const Point& point) {
    if (!point.prediction)
        return formatAmount(measure, amountOf(measure, point.figures));
    const auto [low, high] = std::minmax({amountOf(measure, point.figuresAt(point.prediction->hopeful)),
                                          amountOf(measure, point.judgedFigures())});
    const std::string from = formatAmount(measure, low);
    const std::string to = formatAmount(measure, high);
    return from == to ? from : from + " to " + to;
}

std::vector<TextRow> rowsOf(std::span<const Point> points) {
    const bool predicted =
        std::ranges::any_of(points, [](const Point& point) { return point.prediction.has_value(); });
    const std::array measures{predicted ? Measure::PauseTotal : Measure::Elapsed, Measure::Throughput,
                              Measure::P99, Measure::LongestPause};
    std::vector<std::string> keys = keysSetBy(points);
    std::vector<TextRow> rows{keys};
    rows.front().insert(rows.front().end(), {predicted ? "predicted total pause" : "run time", "throughput",
                                             "p99", "longest", "pauses", "full"});
    for (const Point& point : points) {
        TextRow& row = rows.emplace_back(keys.size());
        std::ranges::transform(keys, row.begin(), [&](const std::string& key) { return point.valueOf(key); });
        if (!point.finished()) {
            row.push_back(fmt::format("{}{}{:.200}", point.outcomeName(), point.message.empty() ? "" : ": ",
                                      point.message));
            continue;
        }
        for (const Measure measure : measures)
            row.push_back(
                measure == Measure::P99 && !hasP99(point.figures.pauses) ? "–" : figureText(measure, point));
        row.insert(row.end(),
                   {formatCount(point.figures.pauses), formatCount(point.figures.fullCollections)});
    }
    return rows;
}

std::string noneFinished(const Point& last) {
    return fmt::format("no run finished. With {} the outcome was {}. {}\n", describe(last.settings),
                       last.outcomeName(), last.message);
}

std::string whyNoLess(const LeastHeap& search) {
    const auto least =
        std::ranges::find(search.probes, *search.size, [](const Point& point) { return point.figures.heap; });
    if (least == search.probes.begin())
        return "The search tries no less.";
    const Point& below = *std::prev(least);
    if (!below.valueOf(timeLimit.key).empty())
        return fmt::format("With {} it takes over {} times as long as with room.", below.valueOf(heapKey),
                           slowestWorthWaitingFor);
    return fmt::format("With {}: {}", below.valueOf(heapKey), below.message);
}

}  // namespace

std::string flagsText(const RunRequest& request) {
    if (collectorFor(request).flag.empty())
        return "";
    const FlagsWritten flags = writeVmFlags(request);
    std::string text = labelled("flags", flags.text);
    for (const Unmatched& setting : flags.leftOut)
        text += labelled("", fmt::format("{} {}.", setting.text, setting.reason));
    return text;
}

std::string pointsTable(std::span<const Point> points) {
    return aligned(rowsOf(points));
}

std::string goalText(const RunRequest& base, const Goal& goal, std::span<const Point> points) {
    const auto best = bestOf(goal, points);
    if (!best)
        return fmt::format("The goal is missed: {}", noneFinished(points.front()));

    std::vector<Point> front;
    for (const std::size_t index : frontOf(goal.tradeOffs(), points))
        front.push_back(points[index]);
    const Point& point = points[*best];
    if (std::ranges::find(front, point) == front.end())  // It won a near tie.
        front.push_back(point);
    const Verdict verdict = judge(goal, point);
    std::string text = fmt::format("The best trade-offs of {}:\n{}\n{}: {}\n", counted(points.size(), "run"),
                                   pointsTable(front), verdict.met ? "Goal met" : "Goal missed", goal.text());
    text += labelled(verdict.met ? "best" : "nearest",
                     point.settings.empty() ? "the settings given" : describe(point.settings));

    std::vector<std::string> figures;
    for (const Measure measure : goal.tradeOffs())
        figures.push_back(fmt::format("{} {}", nameOf(measure), figureText(measure, point)));
    text += labelled("figures", fmt::format("{}", fmt::join(figures, ", ")));
    for (const std::string& miss : verdict.misses)
        text += labelled("miss", miss);
    for (const std::string& caveat : verdict.caveats)
        text += labelled("caution", caveat);
    return text + flagsText(requestFor(base, point.settings));
}

std::string leastHeapText(const RunRequest& request, const LeastHeap& search) {
    const std::string title = fmt::format("Least heap under {}: ", collectorFor(request).name);
    if (!search.size) {
        const bool anyFinished = std::ranges::any_of(search.probes, &Point::finished);
        return title + (anyFinished ? "not found yet.\n" : noneFinished(search.probes.back()));
    }
    std::vector<TextRow> rows = rowsOf(search.curve);
    rows.front().insert(rows.front().begin(), "multiple");
    for (std::size_t index = 0; index < search.curve.size(); ++index) {
        const auto heap = static_cast<double>(search.curve[index].figures.heap.count());
        rows[index + 1].insert(
            rows[index + 1].begin(),
            heap > 0 ? fmt::format("{:.2f}", heap / static_cast<double>(search.size->count())) : "");
    }
    std::string text =
        fmt::format("{}{}. {}\n{}", title, formatBytes(*search.size), whyNoLess(search), aligned(rows));
    if (!search.curve.empty() && search.curve.front().prediction)
        for (const std::string& caution : search.curve.front().prediction->cautions)
            text += labelled("caution", caution);
    return text;
}

std::string adviceText(const RunRequest& base, std::span<const Advice> advice) {
    if (advice.empty())
        return "No advice: the run shows no cause that a rerun could confirm. Try --goal, or 'gclab "
               "sweep'.\n";
    std::string text;
    for (const Advice& one : advice)
        text +=
            fmt::format("{}{}\n{}{}{}{}", text.empty() ? "" : "\n", one.cause,
                        labelled("evidence", one.evidence), labelled("change", describe(one.rerun.settings)),
                        labelled("rerun", one.gain), flagsText(requestFor(base, one.rerun.settings)));
    return text;
}

}  // namespace gclab::app
