#include "ui/charts/time_chart.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/analysis/pause_columns.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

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

/// Where merged spans have gaps in them, the band is paler.
void drawBand(Canvas& canvas, const Scale& scale, const QRect& band, const Timeline& timeline) {
    const Theme& theme = canvas.theme();
    const auto spans = timeline.concurrentWork();
    double drawnUpTo = 0;
    for (auto span = std::ranges::lower_bound(spans, scale.range.from, {}, &ConcurrentSpan::end);
         span != spans.end() && span->start < scale.range.to; ++span) {
        const double left = std::floor(scale.x(span->start));
        const double right = std::max(std::floor(scale.x(span->end)), left + 1);
        if (right <= std::exchange(drawnUpTo, right))
            continue;
        const QRectF place{QPointF(left, band.top()), QSizeF(right - left, band.height())};
        canvas.fill(place, theme.tint(theme.taskColour(bandTellsTasks(timeline) ? span->task : 0),
                                      0.4 + 0.6 * busyShareOf(*span)));
        canvas.hint(place.toRect().adjusted(-1, -1, 1, 2), [&] {
            const Term& task = timeline.description().terms.concurrentTasks[span->task];
            return QString{"%1\n%2 beside the program, from %3\n%4"}.arg(
                textOf(task.name), textOf(span->busy), momentText(span->start), textOf(task.explanation));
        });
    }
}

}  // namespace

QStringList TimeChart::seriesOf(const Timeline& timeline) const {
    QStringList labels;
    for (const LegendEntry& entry : legend(timeline, Theme::light())) {
        if (entry.shape == Shape::Swatch)
            labels << entry.label;
    }
    return labels;
}

Placement TimeChart::drawData(Canvas& canvas, QRect area, const Scene& scene) {
    takeLeft(area, gutterWidth(canvas));
    takeTop(area, canvas.em(0.5));
    takeBottom(area, scene.labelsTime ? canvas.em(1.4) : canvas.em(0.25));
    const bool banded = hasBand() && !scene.timeline.concurrentWork().empty();
    const QRect band = takeBottom(area, banded ? canvas.em(0.5) : 0).adjusted(0, 2, 0, 0);
    const Scale scale = scene.scaleIn(area);

    axes.setXLabelDrop(banded ? canvas.em(0.5) : 0);
    tops_ = {};
    drawSelection(canvas, scale, scene);  // Behind the bars, whose colours must match the legend.
    drawPlots(canvas, scale, scene);
    for (const QRectF& top : std::exchange(ghostTops_, {}))
        canvas.fill(top, canvas.theme().text);
    for (const Mark& mark : std::exchange(marks_, {}))
        canvas.marker(mark.place, canvas.em(0.45), mark.shape, mark.colour);
    if (banded)
        drawBand(canvas, scale, band, scene.timeline);
    if (!scene.timeline.ending() && canvas.isOnScreen())
        drawTimeLine(canvas, scale, scene.timeline.elapsed(), canvas.theme().accent);
    if (scene.hover)
        drawTimeLine(canvas, scale, *scene.hover, canvas.theme().muted);
    return {.timeArea = area, .tops = tops_};
}

std::vector<TimeChart::Bar> TimeChart::barsOf(const Canvas& canvas, const Scale& scale,
                                              const Timeline& timeline, double leastWidth) {
    // A bar takes a dozen shapes of a vector file.
    const double width = canvas.isVector() ? std::min(scale.area.width(), 1200.0) : scale.area.width();
    const int columns = std::max(1, static_cast<int>(width / leastWidth));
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
        const double left = std::min(std::round(scale.xOf(*group, group->start)), scale.area.right() - 1);
        const double next =
            group + 1 == groups.end() ? scale.x(timeline.elapsed()) : scale.xOf(group[1], group[1].start);
        const double room = std::round(next) - left;
        const double wanted = std::max(std::round(scale.xOf(*group, group->end)) - left, comfortable);
        bars.push_back({*group, left, std::max(std::min(wanted, room - gap), std::clamp(room, 1.0, 2.0))});
    }
    return bars;
}

Scale TimeChart::drawAxes(Canvas& canvas, Scale scale, const Scene& scene, Quantity quantity, double least,
                          double greatest) {
    constexpr double widestRatio = 1e6;
    scale.top = tops_[quantity] = std::max(greatest, scene.leastTops[quantity]);
    if (scale.top <= 0)
        scale.top = quantity == Quantity::Time ? 1e6 : 1;
    // The least value must still stand above the bottom.
    scale.bottom = scene.logValues ? std::max(0.9 * std::min(least, scale.top), scale.top / widestRatio) : 0;
    return axes.draw(canvas, scale, quantity, scene.labelsTime);
}

Scale TimeChart::drawBackdrop(Canvas& canvas, Scale scale, const Scene& scene, std::span<const Bar> bars,
                              Quantity quantity, const Measure& measure) {
    double least = std::numeric_limits<double>::max();
    double greatest = 0;
    const auto makeRoomFor = [&](std::span<const Bar> run) {
        for (const Bar& bar : run) {
            const double value = measure(bar.pauses);
            least = value > 0 ? std::min(least, value) : least;
            greatest = std::max(greatest, value);
        }
    };
    makeRoomFor(bars);
    const std::vector<Overlay> others = overlaysOf(scene, canvas.theme());
    std::vector<std::vector<Bar>> otherBars;
    for (const Overlay& other : others) {
        otherBars.push_back(
            barsOf(canvas, scale.of(*other.timeline), *other.timeline, other.isGhost ? 2 : canvas.em(0.6)));
        makeRoomFor(otherBars.back());
    }

    scale = drawAxes(canvas, scale, scene, quantity, least, greatest);
    for (std::size_t run = 0; run < others.size(); ++run) {
        const LegendEntry& look = others[run].look;
        for (const Bar& bar : otherBars[run]) {
            const double value = measure(bar.pauses);
            const double top = std::round(scale.y(value));
            if (others[run].isGhost)
                canvas.fill(bar.between(top, scale.area.bottom()), look.colour);
            else if (value > 0)
                marks_.push_back({{bar.left + bar.width / 2, scale.y(value)}, look.shape, look.colour});
            if (others[run].isGhost && top < scale.area.bottom() - 1)
                ghostTops_.push_back(bar.between(top, top + 1));
        }
    }
    return scale;
}

void TimeChart::drawStack(Canvas& canvas, const Scale& scale, const Bar& bar,
                          std::span<const ModelTime> times, std::span<const LegendEntry> parts) {
    const auto total = static_cast<double>(std::accumulate(times.begin(), times.end(), ModelTime{}).count());
    const double height = std::max(scale.area.bottom() - scale.y(total), 2.0);
    double bottom = scale.area.bottom();
    for (std::size_t part = 0; part < std::min(times.size(), parts.size()) && total > 0; ++part) {
        const double top = bottom - height * static_cast<double>(times[part].count()) / total;
        canvas.fill(bar.between(top, bottom), parts[part].colour);
        canvas.hatch(bar.between(top, bottom), parts[part].hatch, parts[part].colour);
        bottom = top;
    }
}

void TimeChart::hintAtPause(Canvas& canvas, const Scale& scale, const Timeline& timeline,
                            const std::function<QString(const Pause&)>& details) {
    const std::optional<QPoint>& pointer = canvas.pointer();
    if (!pointer || !scale.area.contains(*pointer))
        return;
    if (const auto index = pauseAt(timeline, scale, pointer->x())) {
        canvas.hint(scale.area.toRect(), [&, pause = *index] {
            return nameOfPause(pause) + '\n' + details(timeline.pauses().at(pause)) + "\nClick to inspect it";
        });
    }
}

void TimeChart::addConcurrentTasks(std::vector<LegendEntry>& legend, const Timeline& timeline,
                                   const Theme& theme) {
    if (timeline.concurrentWork().empty())
        return;
    if (!bandTellsTasks(timeline)) {
        legend.push_back(
            {"concurrent", theme.taskColour(0), "The collector worked beside the program.", Shape::Band});
        return;
    }
    const std::vector<Term>& tasks = timeline.description().terms.concurrentTasks;
    for (std::size_t task = 0; task < tasks.size(); ++task)
        legend.push_back(
            {labelOf(tasks[task]), theme.taskColour(task), textOf(tasks[task].explanation), Shape::Band});
}

bool bandTellsTasks(const Timeline& timeline) {
    constexpr std::size_t mostInLegend = 3;
    return isSimulated(timeline) || timeline.description().terms.concurrentTasks.size() <= mostInLegend;
}

double busyShareOf(const ConcurrentSpan& span) {
    return toMilliseconds(span.busy) / toMilliseconds(std::max(span.end - span.start, ModelTime{1}));
}

std::optional<std::uint64_t> pauseAt(const Timeline& timeline, const Scale& scale, double x) {
    const ModelTime pixel = scale.range.length() / std::max(1, static_cast<int>(scale.area.width()));
    return pauseNear(timeline.pauses(), scale.timeAt(x), pixel);
}

}  // namespace gclab::ui
