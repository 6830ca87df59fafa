#include "ui/charts/figures_chart.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {

std::vector<std::vector<FiguresChart::Series>> FiguresChart::plotsOf(const Timeline& timeline,
                                                                     const Theme& theme) const {
    std::vector<std::vector<Series>> plots;
    for (const Series& series : allSeries(timeline, theme)) {
        if (timeline.pauses().totals().peaks[series.figure] == 0)
            continue;
        if (plots.empty() || plots.back().front().quantity != series.quantity)
            plots.emplace_back();
        plots.back().push_back(series);
    }
    return plots;
}

double FiguresChart::heightWanted(const Timeline& timeline) const {
    return std::max(6.0, 2 + 2.6 * static_cast<double>(plotsOf(timeline, {}).size()));
}

std::vector<LegendEntry> FiguresChart::legend(const Timeline& timeline, const Theme& theme) const {
    std::vector<LegendEntry> entries;
    for (const std::vector<Series>& plot : plotsOf(timeline, theme)) {
        for (const Series& series : plot)
            entries.push_back(
                {series.label, series.colour, explanationOf(series.figure, timeline.description().terms)});
    }
    return entries;
}

void FiguresChart::drawPlots(Canvas& canvas, Scale scale, const Scene& scene) {
    const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
    auto plots = plotsOf(scene.timeline, canvas.theme());
    for (const Overlay& other : overlaysOf(scene, canvas.theme())) {
        if (plots.empty())
            plots = plotsOf(*other.timeline, canvas.theme());
    }
    for (std::vector<Series>& plot : plots)
        std::erase_if(plot, [&](const Series& series) { return !scene.shows(series.label); });
    std::erase_if(plots, [](const std::vector<Series>& plot) { return plot.empty(); });
    if (plots.empty())
        return;
    const int gap = canvas.em(scale.area.height() > canvas.em(16) ? 1.6 : 1);
    QRect rest = scale.area.toRect();
    const int height = (rest.height() + gap) / static_cast<int>(plots.size()) - gap;
    for (const std::vector<Series>& plot : plots) {
        const bool last = &plot == &plots.back();
        Scene part = scene;
        part.labelsTime &= last;
        scale.area = last ? rest : takeTop(rest, height);
        drawPlot(canvas, scale, part, bars, plot);
        takeTop(rest, gap);
    }
    hintAtPause(canvas, scale, scene.timeline, [&](const Pause& pause) {
        QStringList lines;
        for (const std::vector<Series>& plot : plots) {
            for (const Series& series : plot)
                lines << series.label + ": " + textOf(series.figure, pause.figures[series.figure]);
        }
        return lines.join('\n');
    });
}

void FiguresChart::drawPlot(Canvas& canvas, Scale scale, const Scene& scene, const std::vector<Bar>& bars,
                            std::vector<Series> plot) {
    scale =
        drawBackdrop(canvas, scale, scene, bars, plot.front().quantity, [&plot](const PauseTotals& pauses) {
            std::uint64_t peak = 0;
            for (const Series& series : plot)
                peak = std::max(peak, pauses.peaks[series.figure]);
            return static_cast<double>(peak);
        });

    const double bottom = scale.area.bottom();
    for (const Bar& bar : bars) {
        // The taller stands behind, so that both show.
        std::ranges::sort(plot, std::greater{}, [&](const Series& series) {
            return std::pair{bar.pauses.peaks[series.figure], -static_cast<int>(series.figure)};
        });
        for (const Series& series : plot) {
            if (const auto value = static_cast<double>(bar.pauses.peaks[series.figure]); value > 0)
                canvas.fill(bar.between(std::min(scale.y(value), bottom - 1), bottom), series.colour);
        }
    }
}

}  // namespace gclab::ui
