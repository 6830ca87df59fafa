#include <algorithm>

#include "core/tuning/parameters.h"
#include "ui/charts/point_plot.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The axis's values as numbers. There are none if some value is a word, such as "on" or "none".
std::vector<double> numbersAlong(const Axis& axis, const RunRequest& base) {
    const std::optional<ParameterInfo> declared = parameterNamed(base, axis.key);
    if (!declared || declared->unit == Unit::Switch || declared->unit == Unit::Choice)
        return {};
    // Each collector has a range of its own.
    const ParameterInfo anyAmount = anyAmountOf(declared->unit, axis.key);
    std::vector<double> numbers;
    try {
        for (const std::string& value : axis.values)
            numbers.push_back(static_cast<double>(anyAmount.parse(value)));
    } catch (const SettingError&) {
        return {};
    }
    return numbers;
}

Quantity quantityAlong(const Axis& axis, const RunRequest& base) {
    const Unit unit = parameterNamed(base, axis.key).value().unit;
    if (unit == Unit::Size)
        return Quantity::Size;
    return unit == Unit::Time ? Quantity::Time : Quantity::Number;
}

Spots drawAlong(const Axis& axis, Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene) {
    const std::vector<double> numbers = numbersAlong(axis, scene.tuning.base);
    PlotAxis x = numbers.empty() ? PlotAxis{.from = -0.5, .to = static_cast<double>(axis.values.size()) - 0.5}
                                 : axisAround(quantityAlong(axis, scene.tuning.base), numbers, scene.logX);
    for (std::size_t index = 0; index < axis.values.size(); ++index)
        x.ticks.push_back(
            {numbers.empty() ? static_cast<double>(index) : numbers[index], textOf(axis.values[index])});

    std::vector<PlacedRun> runs;
    for (const Point* run : runsOf(scene.tuning)) {
        const auto value = std::ranges::find(axis.values, run->valueOf(axis.key));
        if (value != axis.values.end())
            runs.push_back({run, x.ticks[value - axis.values.begin()].value});
    }
    std::vector<RunSeries> series = seriesByCollector(scene.tuning, runs, canvas.theme());
    if (numbers.empty()) {
        for (RunSeries& bars : series)
            bars.look.shape = Shape::Swatch;
    }

    std::vector<LegendEntry> legend = legendOf(series);
    addLimitTo(legend, scene.limitOn(scene.measure), canvas.theme());
    if (!numbers.empty())
        addWinnerTo(legend, scene, canvas.theme());
    drawJudgedHeader(canvas, area, scene, legend);
    PointPlot plot{canvas, axes, area, scene, series, {x, labelOf(axis, scene.tuning), !numbers.empty()}};
    if (numbers.empty()) {
        plot.drawBars();
    } else {
        plot.drawCurves();
        plot.ringWinner();
    }
    return plot.spots();
}

}  // namespace

Spots drawSweep(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene) {
    const std::vector<Axis> parameters = parameterAxesOf(scene.tuning);
    if (parameters.size() > 1)
        return drawHeatMaps(canvas, area, scene, parameters[0], parameters[1]);
    return drawAlong(parameters.empty() ? scene.tuning.axes.front() : parameters.front(), canvas, axes, area,
                     scene);
}

}  // namespace gclab::ui
