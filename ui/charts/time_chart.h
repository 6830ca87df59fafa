#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ui/charts/axes.h"
#include "ui/charts/chart.h"

namespace gclab::ui {

/// A chart against time. It draws the selection, the hover line and the present around its plots.
class TimeChart : public Chart {
public:
    bool comparesRuns() const final { return true; }
    /// The filled areas of the legend, and not its marks.
    QStringList seriesOf(const Timeline& timeline) const final;

protected:
    /// The place for one pause or, where they crowd, for several.
    struct Bar {
        PauseTotals pauses;
        double left = 0;
        double width = 0;

        QRectF between(double top, double bottom) const { return {left, top, width, bottom - top}; }
    };

    /// Bars that are wide enough to see and do not overlap.
    static std::vector<Bar> barsOf(const Canvas& canvas, const Scale& scale, const Timeline& timeline,
                                   double leastWidth = 2);
    /// What a bar's height stands for.
    using Measure = std::function<double(const PauseTotals&)>;

    /// Draws axes for values up to `greatest`. A log axis reaches down to `least`, which is above zero.
    Scale drawAxes(Canvas& canvas, Scale scale, const Scene& scene, Quantity quantity, double least,
                   double greatest);
    /// Draws axes that hold the bars and those of the other runs. The previous run stands behind as a faint
    /// ghost, and the rest get marks in front, once the plots are drawn. Returns the scale for the bars.
    Scale drawBackdrop(Canvas& canvas, Scale scale, const Scene& scene, std::span<const Bar> bars,
                       Quantity quantity, const Measure& measure);
    /// Stacks the times from the bottom up, as their `parts` of the legend look. Even the shortest stack gets
    /// two pixels.
    static void drawStack(Canvas& canvas, const Scale& scale, const Bar& bar,
                          std::span<const ModelTime> times, std::span<const LegendEntry> parts);
    /// `times`, with zero for each of the legend's `series` that is hidden.
    template <class Times>
    static Times shownOf(Times times, const QStringList& series, const Scene& scene) {
        for (qsizetype index = 0; index < series.size(); ++index)
            times[index] *= scene.shows(series[index]) ? 1 : 0;
        return times;
    }
    /// Offers a tooltip on the pause that a click would select: its name, and then `details`.
    static void hintAtPause(Canvas& canvas, const Scale& scale, const Timeline& timeline,
                            const std::function<QString(const Pause&)>& details);
    /// The entries for the band, if the run has one.
    static void addConcurrentTasks(std::vector<LegendEntry>& legend, const Timeline& timeline,
                                   const Theme& theme);

    Axes axes;

private:
    struct Mark {
        QPointF place;
        Shape shape;
        QColor colour;
    };

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) final;
    /// Whether concurrent work shows as a band along the time axis.
    virtual bool hasBand() const { return false; }
    /// `scale` has its area and range, and awaits its top.
    virtual void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) = 0;

    /// Gathered while the plots are drawn.
    std::vector<Mark> marks_;
    /// Lines that show the previous run's bars where this run's hide them.
    std::vector<QRectF> ghostTops_;
    AxisTops tops_;
};

/// Whether the band gives each concurrent task its own colour. A log can name dozens, and then has one.
bool bandTellsTasks(const Timeline& timeline);
/// Less than 1 where spans with gaps between them were merged.
double busyShareOf(const ConcurrentSpan& span);

/// The pause that is meant by pointing at `x`.
std::optional<std::uint64_t> pauseAt(const Timeline& timeline, const Scale& scale, double x);

}  // namespace gclab::ui
