#pragma once

#include <map>
#include <vector>

#include "ui/charts/axes.h"
#include "ui/charts/chart.h"
#include "ui/charts/tuning_scene.h"

namespace gclab::ui {

/// A run, and where it stands along the x axis.
struct PlacedRun {
    const Point* point = nullptr;
    double x = 0;
};

/// The runs of one collector, by rising x.
struct RunSeries {
    LegendEntry look;
    std::vector<PlacedRun> runs;
};

/// A series for each collector that has a run. A collector has the same look in every chart.
std::vector<RunSeries> seriesByCollector(const SavedTuning& tuning, std::vector<PlacedRun> runs,
                                         const Theme& theme);
std::vector<LegendEntry> legendOf(const std::vector<RunSeries>& series);

/// An axis with a little room beyond the least and the greatest of `values`.
PlotAxis axisAround(Quantity quantity, const std::vector<double>& values, bool log);

/// The figure's name, and whether it is predicted.
QString titleOf(const TuningScene& scene);
/// What would be misread without it: that the longest pause stands in for p99, or how a range meets a limit.
QString subtitleOf(const TuningScene& scene);

/// The title, the legend and any sentence on the winner. Cuts off what they used.
void drawJudgedHeader(Canvas& canvas, QRect& area, const TuningScene& scene,
                      const std::vector<LegendEntry>& legend);
/// What the legend calls the winner.
QString labelOfWinner(bool meetsGoal);
/// For the ring round the winner, and the line at the limit on the scene's figure, if there are such.
void addWinnerTo(std::vector<LegendEntry>& legend, const TuningScene& scene, const Theme& theme);
void addLimitTo(std::vector<LegendEntry>& legend, double limit, const Theme& theme);

/// A figure of some runs against an x axis. Runs that did not finish have no figure, so they stand in lanes
/// above the plot: one for each way of ending.
class PointPlot {
public:
    struct Frame {
        PlotAxis x;
        QString xTitle;
        /// If the labels of its ticks do not all fit, round ticks take their place. Otherwise some go.
        bool mayRoundTicks = false;
    };

    /// Draws the axes, the lanes, and any limit on the figure.
    PointPlot(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene,
              const std::vector<RunSeries>& series, const Frame& frame);

    /// A run that did not finish breaks its curve.
    void drawCurves();
    /// For an x axis of names, one unit apart.
    void drawBars();
    void drawMarker(const PlacedRun& run, Shape shape, const QColor& colour);
    void ringWinner();

    const Plot& plot() const { return plot_; }
    QPointF placeOf(const PlacedRun& run) const;
    const Spots& spots() const { return spots_; }

private:
    /// At each x, the runs of each collector that ended in one way.
    using Lane = std::map<double, std::vector<RunSeries>>;

    PlotAxis valueAxis() const;
    void drawLanes(QRect& area);
    void drawLane(QRect& area, const QString& outcome, const Lane& lane);
    /// A whisker from one end of a predicted figure's range to the other.
    void drawRange(const PlacedRun& run, double x, const QColor& colour);
    void addSpot(QPointF centre, const Point& point);

    Canvas& canvas_;
    const TuningScene& scene_;
    const std::vector<RunSeries>& series_;
    Plot plot_;
    Spots spots_;
};

}  // namespace gclab::ui
