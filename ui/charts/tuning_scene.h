#pragma once

#include <QRectF>
#include <QStringList>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/saved_file.h"
#include "ui/charts/plot.h"

namespace gclab::ui {

/// A sweep or a search, and the figure of its runs that is being looked at.
struct TuningScene {
    const SavedTuning& tuning;
    Measure measure = Measure::P99;
    /// An axis whose values lie far apart is a log axis even without these.
    bool logX = false;
    bool logY = false;

    /// The best run by the goal, or the nearest miss. With no goal it has the best `measure`. It may be null.
    const Point* winner() const;
    bool meetsGoal(const Point& point) const;
    /// Zero if there is none.
    double limitOn(Measure limited) const;
};

/// Where a run was drawn.
struct Spot {
    QRectF place;
    const Point* point = nullptr;
    /// It counts as this much nearer the pointer, so that the winner can be picked out of a crowd.
    double headStart = 0;
};
using Spots = std::vector<Spot>;

/// Of the spots under `pointer`, the one whose middle is nearest. Null if there is none.
const Spot* spotAt(const Spots& spots, QPointF pointer);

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
/// The figure that says most about these results.
Measure leadMeasureOf(const SavedTuning& tuning);
/// "4.2 ms"
bool isPredicted(const SavedTuning& tuning);
/// The two ends of a predicted figure. Empty for a run that was simulated, and for the heap.
std::vector<double> endsOf(Measure measure, const Point& point);
/// Of a predicted figure, its range.
QString amountText(Measure measure, const Point& point);

/// Whether it has run, or been refused. The others are waiting, or were cancelled.
bool wasTried(const Point& point);
/// Every point that was tried, once each.
std::vector<const Point*> runsOf(const SavedTuning& tuning);
std::string collectorOf(const SavedTuning& tuning, const Point& point);
/// Those that have a run or are waiting for one, in the order of the catalogue.
std::vector<std::string> collectorsOf(const SavedTuning& tuning);
/// Those that some run sets, in the order that they first appear.
std::vector<std::string> variedKeysOf(const SavedTuning& tuning);
/// The best for the goal first, and those that did not finish last. With no goal, as `runsOf` has them.
std::vector<const Point*> rankedRunsOf(const SavedTuning& tuning);
/// The least of the least heaps, if any has been found.
std::optional<Bytes> leastHeapOf(const SavedTuning& tuning);
/// The goal of a search. For a sweep with none, the best value of `measure`.
Goal goalOf(const SavedTuning& tuning, Measure measure);
/// Of the workload, the run or any collector.
std::optional<ParameterInfo> parameterNamed(const RunRequest& request, const std::string& key);
/// "Nursery size", or the key itself if nothing declares it.
QString labelOfKey(const RunRequest& request, const std::string& key);
/// The same, as the first collector of the sweep has it.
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
