#include "ui/logs/log_tiles.h"

#include <array>

#include "core/analysis/p99.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using Tile = HeadlinePanel::Tile;

/// In the order of the tiles.
constexpr std::array tiledFigures{Ranged::Throughput, Ranged::Total, Ranged::P99, Ranged::Longest,
                                  Ranged::Count};

QString exactText(const Outlook& outlook, Ranged figure) {
    const double amount = amountOf(figure, outlook);
    if (figure == Ranged::Count)
        return countText(outlook.pauses);
    return figure == Ranged::Throughput ? percentText(amount)
                                        : textOf(ModelTime{static_cast<std::int64_t>(amount)});
}

/// An arrow only if the whole range lies to one side of the log's figure.
void showRange(Tile& tile, Ranged figure, const Timeline& predicted, const Timeline* log) {
    const std::optional<QString> range = rangeText(predicted, figure);
    tile.explanation += "\nA prediction: a real run is likely to fall within this range.";
    tile.value = range.value_or("–");
    if (!range) {
        tile.note =
            figure == Ranged::P99 && rangeText(predicted, Ranged::Count) ? tile.note : "would not finish";
        return;
    }
    tile.label = "Predicted " + tile.label.section(' ', 0, 0).toLower();
    tile.note.clear();
    if (!log || (figure == Ranged::P99 && !hasP99(log->pauses().count())))
        return;
    const Outlook logged = outlookOf(*log);
    const PredictedRange& ends = *predicted.description().prediction;
    tile.note = "log: " + exactText(logged, figure);
    if (!isWithin(ends, figure, logged)) {
        const bool rises = amountOf(figure, ends.hopeful) > amountOf(figure, logged);
        tile.change = rises ? "▲" : "▼";
        tile.worse = rises != (figure == Ranged::Throughput);
    }
}

void showCheck(Tile& tile, Ranged figure, const Verification& check) {
    const std::optional<QString> range = rangeText(check.predicted, figure);
    if (!range || tile.value == "–")
        return;
    tile.worse = !isWithin(*check.predicted.description().prediction, figure, check.actual);
    tile.change = tile.worse ? "✗" : "✓";
    tile.note = *range;
    tile.explanation += QString{"The prediction was %1, and this is %2 it.\n%3"}
                            .arg(*range, tile.worse ? "outside" : "within", textOf(check.note))
                            .trimmed()
                            .prepend('\n');
}

Tile tileOfCycles(const Timeline& log) {
    const StallSpan stalls = log.stalls().totals();
    return {.label = "Concurrent cycles",
            .value = countText(log.description().log->concurrentCycles),
            .note = stalls.count > 0 ? countOf(stalls.count, "stall") + ", " + textOf(stalls.total)
                                     : countOf(log.pauses().count(), "pause"),
            .explanation =
                "This collector works in cycles beside the program, and its pauses are only steps of "
                "them. In a stall, one thread waits for it."};
}

}  // namespace

void reviseForLog(std::vector<Tile>& tiles, const Playback& playback) {
    const Timeline& run = playback.timeline();
    const Verification* check = playback.whatIf().verification();
    const bool predicted = originOf(run) == Origin::Prediction;
    const bool checked = check != nullptr && playback.previous() == &check->predicted;
    if (predicted || checked)
        tiles.back() = {.label = "Pauses",
                        .value = countText(run.pauses().count()),
                        .explanation = "Pauses of every kind."};
    else if (run.pauses().totals().byReach[Reach::Young] == 0 && run.description().log->concurrentCycles > 0)
        tiles.back() = tileOfCycles(run);
    for (std::size_t tile = 0; tile < tiledFigures.size(); ++tile) {
        if (predicted)
            showRange(tiles.at(tile), tiledFigures[tile], run, playback.previous());
        else if (checked)
            showCheck(tiles.at(tile), tiledFigures[tile], *check);
    }
}

}  // namespace gclab::ui
