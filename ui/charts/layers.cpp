#include "ui/charts/layers.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gclab::ui {
namespace {

double pitchOf(const QRectF& area, const Skyline& tops) {
    return area.width() / static_cast<double>(tops.size());
}

/// Through the middle of each column.
QPolygonF lineAlong(const QRectF& area, const Skyline& tops) {
    QPolygonF line;
    for (std::size_t column = 0; column < tops.size(); ++column) {
        if (const std::optional<double>& top = tops[column])
            line << QPointF{area.left() + (static_cast<double>(column) + 0.5) * pitchOf(area, tops), *top};
    }
    return line;
}

void fillOutline(Canvas& canvas, const QRectF& area, const Layer& layer) {
    QPolygonF outline = lineAlong(area, layer.tops);
    if (outline.isEmpty())
        return;
    const QPointF half{pitchOf(area, layer.tops) / 2, 0};
    const QPointF first = outline.front() - half;
    const QPointF last = outline.back() + half;
    outline << last << QPointF{last.x(), area.bottom()} << QPointF{first.x(), area.bottom()} << first;
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(layer.colour);
    canvas.painter().drawPolygon(outline);
}

}  // namespace

void drawLayers(Canvas& canvas, const QRectF& area, std::span<const Layer> layers) {
    if (canvas.isVector() || layers.empty()) {
        for (const Layer& layer : layers)
            fillOutline(canvas, area, layer);
        return;
    }
    const double pitch = pitchOf(area, layers.front().tops);
    for (std::size_t column = 0; column < layers.front().tops.size(); ++column) {
        double covered = area.bottom();
        for (const Layer& layer : layers | std::views::reverse) {
            const double top = std::min(layer.tops[column].value_or(covered), covered);
            canvas.fill({area.left() + static_cast<double>(column) * pitch, top, pitch, covered - top},
                        layer.colour);
            covered = top;
        }
    }
}

QColor lineColourOf(const Overlay& run, const Theme& theme) {
    return run.isGhost ? theme.tint(theme.muted, 0.5) : run.look.colour;
}

void drawTrace(Canvas& canvas, const QRectF& area, const Skyline& tops, const Overlay& run) {
    const QPolygonF line = lineAlong(area, tops);
    const QColor colour = lineColourOf(run, canvas.theme());
    if (canvas.isOnScreen()) {
        for (qsizetype index = 1; index < line.size(); ++index)
            canvas.fill(QRectF{line[index - 1], line[index]}.normalized().adjusted(0, -0.75, 0, 0.75),
                        colour);
    } else {
        canvas.line(line, colour, 1.1);
    }
    drawMarkers(canvas, line, run);
}

void drawMarkers(Canvas& canvas, const QPolygonF& line, const Overlay& run) {
    if (run.isGhost || line.isEmpty())
        return;
    // Each shape starts at another place, so that runs which coincide all show.
    const double spacing =
        std::clamp<double>((line.back().x() - line.front().x()) / 3, canvas.em(1), canvas.em(6));
    double x = line.front().x() + spacing * std::fmod(0.3 + 0.38 * static_cast<int>(run.look.shape), 1);
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF piece{line[index - 1], line[index]};
        while (x < piece.x2()) {
            canvas.marker(piece.pointAt((x - piece.x1()) / piece.dx()), canvas.em(0.55), run.look.shape,
                          run.look.colour);
            x += spacing;
        }
    }
}

}  // namespace gclab::ui
