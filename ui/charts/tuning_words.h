#pragma once

#include <QStringList>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/saved_file.h"
#include "ui/charts/plot.h"

namespace gclab::ui {

/// A measure, as charts and forms present it.
struct FigureChoice {
    Measure measure;
    /// As typed after `--metric`.
    std::string_view name;
    const char* label;
    Quantity quantity;
};

std::span<const FigureChoice> figureChoices();
const FigureChoice& choiceOf(Measure measure);
/// The two ends of a predicted figure. Empty for a run that was simulated, and for the heap.
std::vector<double> endsOf(Measure measure, const Point& point);
/// "4.2 ms" or, for a predicted figure, its range.
QString amountText(Measure measure, const Point& point);

/// The workload's title, or else its name.
QString titleOf(const SavedTuning& tuning);
/// "Nursery size", or the key itself if nothing declares it.
QString labelOfKey(const RunRequest& request, const std::string& key);
/// The same, as most of the sweep's collectors have it.
QString labelOf(const Axis& axis, const SavedTuning& tuning);

/// "finished", "out of memory"
QString outcomeText(const Point& point);
/// "heap=64 MiB, young=8 MiB"
QString settingsText(const Point& point);
/// A line for each figure or, if the run did not finish, the reason.
QStringList figureLines(const Point& point);

/// The table of runs: "Settings", "Result", and then `figureChoices`.
QStringList runHeadings();
/// `isFirst` is whether it heads `rankedRunsOf`.
QStringList runCellsOf(const Point& run, const std::optional<Goal>& goal, bool isFirst);

}  // namespace gclab::ui
