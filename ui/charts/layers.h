#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/charts/chart.h"

namespace gclab::ui {

// Data that has been reduced to columns. Pixels are filled with rectangles, which is quick. Vectors get
// outlines, which are small and show no seams.

/// A height on the canvas for each of some equal columns, or none where there is no data.
using Skyline = std::vector<std::optional<double>>;

struct Layer {
    QColor colour;
    Skyline tops;
};

/// Fills each from its tops to the bottom of `area`. Later ones lie in front.
void drawLayers(Canvas& canvas, const QRectF& area, std::span<const Layer> layers);

/// A ghost's own colour is too faint for a line.
QColor lineColourOf(const Overlay& run, const Theme& theme);

/// Another run, as a line along the tops.
void drawTrace(Canvas& canvas, const QRectF& area, const Skyline& tops, const Overlay& run);

/// Marks a run's line here and there, to tell it from the others without colour.
void drawMarkers(Canvas& canvas, const QPolygonF& line, const Overlay& run);

}  // namespace gclab::ui
