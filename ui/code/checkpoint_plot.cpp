#include "ui/code/checkpoint_plot.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {

CheckpointPlot::Use CheckpointPlot::useAt(std::uint64_t place) const {
    const PauseRecord& pauses = timeline_.pauses();
    if (place == lastPlace() && pauses.count() == 0)
        return {totalUsed(timeline_.latest().usage), {}};
    if (place <= pauses.firstKept())
        return {};
    const Pause pause = pauses.at(std::min(place, pauses.count()) - 1);
    return {place == lastPlace() ? std::max(totalUsed(timeline_.latest().usage), totalUsed(pause.after))
                                 : totalUsed(pause.before),
            totalUsed(pause.after)};
}

double CheckpointPlot::xOf(std::uint64_t place, const QRect& plot) const {
    return plot.left() + plot.width() * static_cast<double>(place) / static_cast<double>(lastPlace());
}

std::uint64_t CheckpointPlot::placeAt(double x, const QRect& plot) const {
    const double share = std::clamp((x - plot.left()) / std::max(1, plot.width()), 0.0, 1.0);
    return static_cast<std::uint64_t>(std::llround(share * static_cast<double>(lastPlace())));
}

QString CheckpointPlot::describe(std::uint64_t place) const {
    if (place == 0 || place == lastPlace())
        return place == 0 ? "The start of the run" : "The end of the run";
    const Use use = useAt(place);
    return QString{"Pause %1: %2 in use before it, and %3 after"}.arg(countText(place), textOf(use.before),
                                                                      textOf(use.after));
}

QRect CheckpointPlot::draw(Canvas& canvas, QRect area, std::optional<Handles> handles,
                           const QColor& atColour) const {
    const Theme& theme = canvas.theme();
    QRect axis = takeBottom(area, canvas.em(1.5));
    takeTop(area, canvas.em(0.7));
    const QRect scale = takeLeft(area, canvas.em(5.2)).adjusted(0, 0, -canvas.em(0.8), 0);
    const QRect plot = area;
    axis.setLeft(plot.left());
    const Bytes top =
        std::max({totalUsed(timeline_.pauses().totals().fullest), useAt(lastPlace()).before, Bytes{1}});
    for (const auto& [bytes, y] : {std::pair{top, plot.top()}, {Bytes{}, plot.bottom() + 1}}) {
        canvas.fill(QRect{plot.left(), y, plot.width(), 1}, theme.grid);
        canvas.text({scale.left(), y - canvas.em(0.6), scale.width(), canvas.em(1.2)},
                    bytes == Bytes{} ? "0" : textOf(bytes), Face::Small, theme.muted, Qt::AlignRight);
    }
    if (handles)
        canvas.fill(QRectF{QPointF(xOf(handles->since, plot), plot.top()),
                           QPointF(xOf(handles->at, plot), plot.bottom() + 1)},
                    theme.tint(theme.accent, 0.08));
    drawHeap(canvas, plot, top);
    canvas.text(axis, "start", Face::Small, theme.muted);
    canvas.text(axis, "end", Face::Small, theme.muted, Qt::AlignRight);
    canvas.text(axis,
                lastPlace() == 1 ? "no pause" : "heap before and after " + countOf(lastPlace() - 1, "pause"),
                Face::Small, theme.muted, Qt::AlignHCenter);
    if (handles) {
        drawHandle(canvas, plot, handles->since, theme.muted);
        drawHandle(canvas, plot, handles->at, atColour);
    }
    canvas.hint(plot, [&] { return describe(placeAt(canvas.pointer()->x(), plot)); });
    return plot;
}

void CheckpointPlot::drawHeap(Canvas& canvas, const QRect& plot, Bytes top) const {
    const double floor = plot.bottom() + 1;
    const auto yOf = [&](Bytes bytes) {
        return floor - plot.height() * static_cast<double>(bytes.count()) / static_cast<double>(top.count());
    };
    // Where there is room for them, teeth show the heap filling between collections.
    const auto width = static_cast<std::uint64_t>(std::max(1, plot.width()));
    const bool hasTeeth = lastPlace() * 4 <= width;
    const std::uint64_t points = std::min(lastPlace(), width);
    QPolygonF before{QPointF(plot.left(), floor)};
    QPolygonF after = before;
    for (std::uint64_t point = 1; point <= points; ++point) {
        const std::uint64_t place = point * lastPlace() / points;
        const Use use = useAt(place);
        const double x = xOf(place, plot);
        before << QPointF{x, yOf(use.before)};
        if (hasTeeth)
            before << QPointF{x, yOf(use.after)};
        after << QPointF{x, yOf(use.after)};
    }
    const QPointF corner{xOf(lastPlace(), plot), floor};
    QPainter& painter = canvas.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourBefore(canvas.theme()));
    painter.drawPolygon(before << corner);
    painter.setBrush(colourAfter(canvas.theme()));
    painter.drawPolygon(after << corner);
}

void CheckpointPlot::drawHandle(Canvas& canvas, const QRect& plot, std::uint64_t place,
                                const QColor& colour) const {
    const double x = xOf(place, plot);
    const double weight = std::max(2, canvas.em(0.15));
    canvas.fill(QRectF(x - weight / 2, plot.top(), weight, plot.height()), colour);
    canvas.marker({x, static_cast<double>(plot.top())}, canvas.em(1.0), Shape::Dot, colour);
}

}  // namespace gclab::ui
