#pragma once

#include <vector>

#include "ui/charts/axes.h"
#include "ui/charts/chart.h"

namespace gclab::ui {

/// A chart against model time. It draws the selection, the hover line and the present around its plots.
class TimeChart : public Chart {
protected:
    /// The place for one pause or, where they crowd, for several.
    struct Bar {
        PauseTotals pauses;
        double left = 0;
        double width = 0;

        QRectF between(double top, double bottom) const { return {left, top, width, bottom - top}; }
    };

    /// Bars that are wide enough to see and do not overlap.
    static std::vector<Bar> barsOf(const Canvas& canvas, const Scale& scale, const Timeline& timeline);
    /// The pause that a click would select, if the pointer is over the plot.
    static std::optional<std::uint64_t> pauseUnderPointer(const Canvas& canvas, const Scale& scale,
                                                          const Timeline& timeline);
    static QString whyNoPauses(const Timeline& timeline);

    Axes axes;

private:
    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) final;
    /// `scale` has its area and range, and awaits its top.
    virtual void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) = 0;
};

/// The pause that is meant by pointing at `x`.
std::optional<std::uint64_t> pauseAt(const Timeline& timeline, const Scale& scale, double x);

}  // namespace gclab::ui
