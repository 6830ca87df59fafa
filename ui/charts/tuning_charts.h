#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/charts/axes.h"
#include "ui/charts/exhibit.h"
#include "ui/charts/tuning_scene.h"

namespace gclab::ui {

/// One way to draw the runs of a sweep or a search. The screen and every file come from `draw`.
struct TuningChart {
    /// As typed: "sweep".
    std::string_view name;
    std::string_view summary;
    /// Whether these results have anything for it.
    bool (*fits)(const SavedTuning&);
    Spots (*draw)(Canvas&, Axes&, QRect, const TuningScene&);
};

std::span<const TuningChart> tuningCharts();
/// Null if there is none.
const TuningChart* findTuningChart(std::string_view name);
/// The first that fits. Throws std::invalid_argument for advice, which has none.
const TuningChart& leadChartOf(const SavedTuning& tuning);

/// What the user or the workload set, and the runs left alone. The collector is not among them.
Variation chosenSettingsOf(const SavedTuning& tuning);
/// A row for each run, with all of its figures.
Table tableOf(const SavedTuning& tuning);
/// `metric` is the name of a FigureChoice, or empty for the lead one. Throws std::invalid_argument if it is
/// neither, or if the chart does not fit.
Exhibit exhibitOf(const SavedTuning& tuning, std::string_view chartName, const std::string& metric);

/// Curves or bars for one parameter, and heat maps for two.
Spots drawSweep(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene);
Spots drawHeatMaps(Canvas& canvas, QRect area, const TuningScene& scene, const Axis& across, const Axis& up);
Spots drawLeastHeap(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene);
Spots drawTradeOffs(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene);

/// Draws a line round `place`.
void drawOutline(Canvas& canvas, const QRectF& place, double radius, const QColor& colour);

}  // namespace gclab::ui
