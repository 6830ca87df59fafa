#pragma once

#include <vector>

#include "ui/charts/time_chart.h"

namespace gclab::ui {

/// Some figures of each pause, as bars. Figures of one quantity share a plot, and one that the run has never
/// had is left out.
class FiguresChart : public TimeChart {
public:
    double heightWanted(const Timeline& timeline) const final;

protected:
    struct Series {
        Figure figure;
        Quantity quantity;
        QString label;
        QColor colour;
    };

private:
    /// Those of one quantity stand together.
    virtual std::vector<Series> allSeries(const Timeline& timeline, const Theme& theme) const = 0;

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const final;
    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) final;
    std::vector<std::vector<Series>> plotsOf(const Timeline& timeline, const Theme& theme) const;
    void drawPlot(Canvas& canvas, Scale scale, const Scene& scene, const std::vector<Bar>& bars,
                  std::vector<Series> plot);
};

}  // namespace gclab::ui
