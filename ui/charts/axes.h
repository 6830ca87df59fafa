#pragma once

#include <memory>

#include "core/analysis/time_range.h"
#include "ui/charts/canvas.h"

class QCustomPlot;

namespace gclab::ui {

/// What a value axis measures: bytes, picoseconds, or a number of things.
enum class Quantity { Size, Time, Objects, Slots };

/// Turns times and values into places within a plot.
struct Scale {
    QRectF area;
    TimeRange range;
    /// The value at the top edge. The bottom is zero.
    double top = 1;

    /// Kept within the area, since not every kind of file can clip.
    double x(ModelTime time) const;
    double y(double value) const { return area.bottom() - area.height() * value / top; }
};

/// Draws a plot's grid, ticks and labels, with QCustomPlot. The charts fill in the data themselves, as plain
/// rectangles: QCustomPlot's own bars and fills take hundreds of milliseconds on a thousand points.
class Axes {
public:
    Axes();
    ~Axes();

    /// Labels go left of `scale.area` and below it. Returns the scale, with its top raised to a round value.
    Scale draw(Canvas& canvas, Scale scale, Quantity quantity, bool labelsTime);
    /// The same, for a plot that is not against time.
    Scale drawValues(Canvas& canvas, const Scale& scale, Quantity quantity);
    /// Leaves this much room between the plot and the labels of time.
    void setTimeLabelDrop(int drop) { timeLabelDrop_ = drop; }

private:
    std::unique_ptr<QCustomPlot> plot_;
    int timeLabelDrop_ = 0;
};

}  // namespace gclab::ui
