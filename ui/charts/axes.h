#pragma once

#include <memory>

#include "ui/charts/canvas.h"
#include "ui/charts/plot.h"
#include "ui/charts/scale.h"

class QCustomPlot;

namespace gclab::ui {

/// Draws a plot's grid, ticks and labels, with QCustomPlot. The charts fill in the data themselves, as plain
/// rectangles: QCustomPlot's own bars and fills take hundreds of milliseconds on a thousand points.
class Axes {
public:
    Axes();
    ~Axes();

    /// Labels go within `gutterWidth` left of `plot.area`, and within 1.4 em below it. Returns the plot, with
    /// its y axis widened to round values.
    Plot draw(Canvas& canvas, Plot plot, bool labelsX = true);
    /// The same, for a plot along a run.
    Scale draw(Canvas& canvas, Scale scale, Quantity quantity, bool labelsTime);
    /// The same, with no x axis.
    Scale drawValues(Canvas& canvas, const Scale& scale, Quantity quantity);
    /// Leaves this much room between the plot and the labels under it.
    void setXLabelDrop(int drop) { xLabelDrop_ = drop; }

private:
    std::unique_ptr<QCustomPlot> plot_;
    int xLabelDrop_ = 0;
};

}  // namespace gclab::ui
