#pragma once

#include <QRectF>

#include "core/analysis/time_range.h"
#include "ui/charts/plot.h"

namespace gclab::ui {

/// Turns the moments of a run, and values, into places within a plot.
struct Scale {
    QRectF area;
    TimeRange range;
    /// The value at the top edge.
    double top = 1;
    /// Zero, or else the value at the bottom edge of a log axis.
    double bottom = 0;
    /// If set, the plot runs along the bytes that this run allocated, and spans these.
    const Timeline* allocator = nullptr;
    Bytes firstByte;
    Bytes lastByte;

    /// Both are kept within the area.
    double x(ModelTime time) const;
    double y(double value) const;
    /// Of a moment among these pauses. It is quicker, since they know what had been allocated.
    double xOf(const PauseTotals& pauses, ModelTime time) const;
    ModelTime timeAt(double x) const;

    /// For another run on the same axes.
    Scale of(const Timeline& other) const;
    PlotAxis xAxis() const;
};

}  // namespace gclab::ui
