#include "ui/charts/time_chart.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/pause_columns.h"

namespace gclab::ui {
namespace {

void drawTimeLine(Canvas& canvas, const Scale& scale, ModelTime time, const QColor& colour) {
    if (scale.range.contains(time))
        canvas.fill({std::floor(scale.x(time)), scale.area.top(), 1, scale.area.height()}, colour);
}

/// A wash over the data, which stands a little above the plot.
void drawSelection(Canvas& canvas, const Scale& scale, const Scene& scene) {
    const PauseRecord& record = scene.timeline.pauses();
    if (!scene.selectedPause || *scene.selectedPause < record.firstKept())
        return;
    const Pause pause = record.at(*scene.selectedPause);
    if (pause.end() < scale.range.from || pause.start > scale.range.to)
        return;
    const double left = std::round(scale.x(pause.start));
    const double width = std::max<double>(std::round(scale.x(pause.end())) - left, 2);
    QColor wash = canvas.theme().accent;
    wash.setAlphaF(0.22F);
    const QRectF band{left - 2, scale.area.top() - canvas.em(0.5), width + 4,
                      scale.area.height() + canvas.em(0.5)};
    canvas.fill(band, wash);
    canvas.fill({band.topLeft(), QSizeF{band.width(), 2}}, canvas.theme().accent);
}

}  // namespace

Placement TimeChart::drawData(Canvas& canvas, QRect area, const Scene& scene) {
    takeLeft(area, gutterWidth(canvas));
    takeTop(area, canvas.em(0.5));
    takeBottom(area, scene.labelsTime ? canvas.em(1.4) : canvas.em(0.25));
    const Scale scale{area, scene.range};

    drawPlots(canvas, scale, scene);
    drawSelection(canvas, scale, scene);
    if (!scene.timeline.ending())
        drawTimeLine(canvas, scale, scene.timeline.elapsed(), canvas.theme().accent);
    if (scene.hover)
        drawTimeLine(canvas, scale, *scene.hover, canvas.theme().muted);
    return {.timeArea = area};
}

std::vector<TimeChart::Bar> TimeChart::barsOf(const Canvas& canvas, const Scale& scale,
                                              const Timeline& timeline) {
    const int columns = std::max(1, static_cast<int>(scale.area.width()) / 2);
    const std::vector<PauseTotals> groups = pauseColumns(timeline.pauses(), scale.range, columns);
    if (groups.empty())
        return {};
    const double comfortable = canvas.em(0.5);
    // Among thin bars, gaps would fall unevenly and make a pattern that is not in the data.
    const double extent = scale.x(groups.back().end) - scale.x(groups.front().start);
    const double gap = extent >= 4 * static_cast<double>(groups.size()) ? 1 : 0;

    std::vector<Bar> bars;
    bars.reserve(groups.size());
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        const double left = std::min(std::round(scale.x(group->start)), scale.area.right() - 1);
        const double next = scale.x(group + 1 == groups.end() ? timeline.elapsed() : (group + 1)->start);
        const double room = std::round(next) - left;
        const double wanted = std::max(std::round(scale.x(group->end)) - left, comfortable);
        bars.push_back({*group, left, std::max(std::min(wanted, room - gap), std::clamp(room, 1.0, 2.0))});
    }
    return bars;
}

std::optional<std::uint64_t> TimeChart::pauseUnderPointer(const Canvas& canvas, const Scale& scale,
                                                          const Timeline& timeline) {
    if (!canvas.pointer() || !scale.area.contains(*canvas.pointer()))
        return std::nullopt;
    return pauseAt(timeline, scale, canvas.pointer()->x());
}

QString TimeChart::whyNoPauses(const Timeline& timeline) {
    if (timeline.pauses().count() > 0)
        return {};
    return timeline.ending() ? "The program ended before it needed a collection."
                             : "No collection yet. The first comes when the program runs out of room.";
}

std::optional<std::uint64_t> pauseAt(const Timeline& timeline, const Scale& scale, double x) {
    const ModelTime pixel = scale.range.length() / std::max(1, static_cast<int>(scale.area.width()));
    return pauseNear(timeline.pauses(), scale.range.timeAt((x - scale.area.left()) / scale.area.width()),
                     pixel);
}

}  // namespace gclab::ui
