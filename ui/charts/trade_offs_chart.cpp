#include <algorithm>
#include <array>

#include "ui/charts/point_plot.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Two figures of every run of a search, with the goal's limits, the front and the winner.
class TradeOffs {
public:
    TradeOffs(Canvas& canvas, const TuningScene& scene)
        : canvas_{canvas},
          theme_{canvas.theme()},
          scene_{scene},
          points_{scene.tuning.points},
          goal_{scene.tuning.goal.value()},
          across_{measureAcross()} {}

    Spots draw(Axes& axes, QRect area) {
        std::vector<PlacedRun> runs;
        std::vector<double> amounts;
        for (const Point& point : points_) {
            // The heap is the one figure that holds for a run that did not finish.
            if (point.finished() || (across_ == Measure::Memory && point.outcome && wasTried(point))) {
                runs.push_back(placed(point));
                amounts.push_back(runs.back().x);
            }
        }
        const double limit = scene_.limitOn(across_);
        if (limit > 0)
            amounts.push_back(limit);
        const std::vector<RunSeries> series = seriesByCollector(scene_.tuning, runs, theme_);
        drawJudgedHeader(canvas_, area, scene_, legend(series));

        const FigureChoice& across = choiceOf(across_);
        PointPlot plot{canvas_, axes,   area,
                       scene_,  series, {axisAround(across.quantity, amounts, scene_.logX), across.label}};
        if (const Plot& frame = plot.plot(); limit > 0)
            canvas_.line(QList{frame.at(limit, frame.y.from), frame.at(limit, frame.y.to)}, theme_.worse, 1);
        drawFront(plot);
        for (const bool met : {false, true})
            drawRuns(plot, series, met);
        plot.ringWinner();
        return plot.spots();
    }

private:
    /// Memory if the goal trades it, and otherwise whatever else it does.
    Measure measureAcross() const {
        std::vector<Measure> others = goal_.tradeOffs();
        std::erase(others, scene_.measure);
        return std::ranges::count(others, Measure::Memory) > 0 ? Measure::Memory : others.front();
    }

    PlacedRun placed(const Point& point) const { return {&point, amountOf(across_, point.figures)}; }

    QColor faded(const QColor& colour) const { return theme_.tint(colour, 0.4); }

    std::vector<LegendEntry> legend(const std::vector<RunSeries>& series) const {
        std::vector<LegendEntry> entries = legendOf(series);
        if (!series.empty())
            entries.push_back({"faint: misses the goal", faded(series.front().look.colour),
                               "A run that breaks one of the goal's limits.", series.front().look.shape});
        entries.push_back(
            {"front", theme_.muted, "No run is better than these in both figures.", Shape::Line});
        addLimitTo(entries, std::max(scene_.limitOn(across_), scene_.limitOn(scene_.measure)), theme_);
        addWinnerTo(entries, scene_, theme_);
        return entries;
    }

    /// In steps, since nothing is known to lie between two runs.
    void drawFront(const PointPlot& plot) {
        QPolygonF steps;
        for (const std::size_t index : frontOf(std::array{across_, scene_.measure}, points_)) {
            const QPointF place = plot.placeOf(placed(points_[index]));
            if (!steps.isEmpty())
                steps << QPointF{place.x(), steps.last().y()};
            steps << place;
        }
        canvas_.line(steps, theme_.muted, 1.2);
    }

    void drawRuns(PointPlot& plot, const std::vector<RunSeries>& all, bool met) {
        for (const RunSeries& series : all) {
            for (const PlacedRun& run : series.runs) {
                if (judge(goal_, *run.point).met == met)
                    plot.drawMarker(run, series.look.shape,
                                    met ? series.look.colour : faded(series.look.colour));
            }
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const TuningScene& scene_;
    const std::vector<Point>& points_;
    const Goal& goal_;
    Measure across_;
};

}  // namespace

Spots drawTradeOffs(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene) {
    return TradeOffs{canvas, scene}.draw(axes, area);
}

}  // namespace gclab::ui
