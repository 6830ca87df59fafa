#include <algorithm>

#include "ui/charts/point_plot.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The runs from just under the least heap to the end of the curves. Until one is known, every run.
std::vector<PlacedRun> runsNearLeastHeap(const SavedTuning& tuning) {
    const std::optional<Bytes> least = leastHeapOf(tuning);
    Bytes greatest;
    for (const LeastHeap& found : tuning.leastHeaps) {
        for (const Point& point : found.curve)
            greatest = std::max(greatest, point.figures.heap);
    }
    std::vector<PlacedRun> runs;
    for (const Point* run : runsOf(tuning)) {
        const Bytes heap = run->figures.heap;
        if (run->outcome && (!least || (heap >= *least * 3 / 4 && heap <= std::max(greatest, *least))))
            runs.push_back({run, static_cast<double>(heap.count())});
    }
    return runs;
}

std::vector<Tick> multiplesWithin(const PlotAxis& axis, Bytes least) {
    std::vector<Tick> ticks;
    const auto unit = static_cast<double>(least.count());
    for (std::uint64_t power = 1; unit * static_cast<double>(power) < axis.to; power *= 2) {
        for (const double step : {1.0, 1.5}) {
            const double multiple = static_cast<double>(power) * step;
            if (unit * multiple < axis.to)
                ticks.push_back({unit * multiple, QString::number(multiple) + "×"});
        }
    }
    return ticks;
}

void addLeastHeapsTo(std::vector<RunSeries>& series, const SavedTuning& tuning) {
    for (const LeastHeap& found : tuning.leastHeaps) {
        if (!found.size || found.probes.empty())
            continue;
        for (RunSeries& curve : series) {
            if (curve.look.label == textOf(collectorOf(tuning, found.probes.front())))
                curve.look.label += ", from " + textOf(*found.size);
        }
    }
}

}  // namespace

Spots drawLeastHeap(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene) {
    const std::vector<PlacedRun> runs = runsNearLeastHeap(scene.tuning);
    std::vector<double> heaps(runs.size());
    std::ranges::transform(runs, heaps.begin(), &PlacedRun::x);
    PointPlot::Frame frame{axisAround(Quantity::Size, heaps, true), "Heap size"};
    if (const std::optional<Bytes> least = leastHeapOf(scene.tuning)) {
        frame.x.ticks = multiplesWithin(frame.x, *least);
        frame.xTitle = "Heap, in multiples of " + textOf(*least);
    }

    std::vector<RunSeries> series = seriesByCollector(scene.tuning, runs, canvas.theme());
    addLeastHeapsTo(series, scene.tuning);
    drawHeader(canvas, area, titleOf(scene), legendOf(series), subtitleOf(scene));
    PointPlot plot{canvas, axes, area, scene, series, frame};
    plot.drawCurves();
    return plot.spots();
}

}  // namespace gclab::ui
