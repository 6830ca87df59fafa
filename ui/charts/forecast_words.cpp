#include "ui/charts/forecast_words.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/p99.h"
#include "core/files/vm_flags.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

std::pair<double, double> endsOf(const PredictedRange& range, Ranged figure) {
    return std::minmax({amountOf(figure, range.hopeful), amountOf(figure, range.cautious)});
}

QString joinedEnds(const QString& low, const QString& high, const QString& unit = {}) {
    return (low == high ? low : low + "–" + high) + unit;
}

/// Both in the unit of the greater, to two digits or so: a range claims no more.
QString rangeOfTimes(double low, double high) {
    if (const ModelTime greater{std::llround(high)}; greater >= longestInSeconds)
        return joinedEnds(textOf(ModelTime{std::llround(low)}), textOf(greater));
    const auto [size, unit] = high >= 1e12 ? std::pair{1e12, " s"} : std::pair{1e9, " ms"};
    const auto number = [](double amount) {
        return amount >= 10 ? QString::number(amount, 'f', 0) : QString::number(amount, 'g', 2);
    };
    return joinedEnds(number(low / size), number(high / size), unit);
}

}  // namespace

double amountOf(Ranged figure, const Outlook& outlook) {
    switch (figure) {
        case Ranged::Count: return static_cast<double>(outlook.pauses);
        case Ranged::FullCount: return static_cast<double>(outlook.fullCollections);
        case Ranged::Total: return static_cast<double>(outlook.pauseTotal.count());
        case Ranged::P99: return static_cast<double>(outlook.p99.count());
        case Ranged::Longest: return static_cast<double>(outlook.longest.count());
        case Ranged::Elapsed: return static_cast<double>(outlook.elapsed.count());
        case Ranged::Throughput: break;
    }
    return outlook.throughput;
}

bool isWithin(const PredictedRange& range, Ranged figure, const Outlook& actual) {
    const auto [low, high] = endsOf(range, figure);
    return low <= amountOf(figure, actual) && amountOf(figure, actual) <= high;
}

QString rangeText(const PredictedRange& range, Ranged figure) {
    const auto [low, high] = endsOf(range, figure);
    if (figure == Ranged::Throughput)
        return joinedEnds(percentText(low).chopped(1), percentText(high).chopped(1), "%");
    if (figure != Ranged::Count && figure != Ranged::FullCount)
        return rangeOfTimes(low, high);
    const auto words = high < 100'000 ? countText : shortCountText;
    return joinedEnds(words(static_cast<std::uint64_t>(low)), words(static_cast<std::uint64_t>(high)));
}

std::optional<QString> rangeText(const Timeline& run, Ranged figure) {
    const std::optional<PredictedRange>& range = run.description().prediction;
    if (!range || !run.ending() || run.ending()->outcome != Outcome::Finished ||
        (figure == Ranged::P99 && !hasP99(run.pauses().count())))
        return std::nullopt;
    return rangeText(*range, figure);
}

QStringList predictionInBrief(const SavedRun& predicted) {
    const Timeline& run = *predicted.timeline;
    if (!rangeText(run, Ranged::Count))
        return {"predicted not to finish"};
    QStringList parts{"predicted: " + *rangeText(run, Ranged::Count) + " pauses",
                      *rangeText(run, Ranged::Total) + " in all",
                      "the longest " + *rangeText(run, Ranged::Longest)};
    if (const qsizetype cautions = cautionsOf(run).size(); cautions > 0)
        parts << "with " + countOf(cautions, "caution");
    return parts << flagsToTry(predicted.request);
}

QStringList cautionsOf(const Timeline& run) {
    const RunDescription& description = run.description();
    QStringList cautions;
    if (description.prediction) {
        for (const std::string& caution : description.prediction->cautions)
            cautions << textOf(caution);
    } else if (description.log && description.log->doubtfulLines > 0) {
        cautions << countOf(description.log->doubtfulLines, "line") + " of " + textOf(description.title) +
                        " could not be understood, and could change a total.";
    }
    return cautions;
}

const SavedRun* leadPredictionOf(const std::vector<SavedRun>& runs) {
    const auto predicts = [](const SavedRun& run) {
        return run.timeline->description().prediction.has_value();
    };
    const bool isClear = predicts(runs.front()) || std::ranges::count_if(runs, predicts) == 1;
    return isClear ? &*std::ranges::find_if(runs, predicts) : nullptr;
}

QString flagsToTry(const RunRequest& request) {
    return textOf(writeVmFlags(request).text);
}

}  // namespace gclab::ui
