#pragma once

#include <functional>
#include <span>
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
    /// What a bar's height stands for.
    using Measure = std::function<double(const PauseTotals&)>;

    using BarPainter = std::function<void(const Scale&, const Bar&)>;

    /// Draws the bars on axes that also hold the previous run's. Those are a faint ghost behind, and their
    /// tops show through where they are hidden.
    void drawBars(Canvas& canvas, Scale scale, const Scene& scene, std::span<const Bar> bars,
                  Quantity quantity, const Measure& measure, const BarPainter& drawBar);
    /// Stacks the times from the bottom up. Even the shortest stack gets two pixels.
    static void drawStack(Canvas& canvas, const Scale& scale, const Bar& bar,
                          std::span<const ModelTime> times, std::span<const QColor> colours);
    /// Offers a tooltip on the pause that a click would select: its name, and then `details`.
    static void hintAtPause(Canvas& canvas, const Scale& scale, const Timeline& timeline,
                            const std::function<QString(const Pause&)>& details);
    /// The entries for the band, if the run has one.
    static void addConcurrentTasks(std::vector<LegendEntry>& legend, const Timeline& timeline,
                                   const Theme& theme);
    static QString whyNoPauses(const Timeline& timeline);

    Axes axes;

private:
    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) final;
    bool hasGhost() const override { return true; }
    /// Whether concurrent work shows as a band along the time axis.
    virtual bool hasBand() const { return false; }
    /// `scale` has its area and range, and awaits its top.
    virtual void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) = 0;
};

/// The pause that is meant by pointing at `x`.
std::optional<std::uint64_t> pauseAt(const Timeline& timeline, const Scale& scale, double x);

}  // namespace gclab::ui
