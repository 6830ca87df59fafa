#include "ui/charts/chart.h"

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Beside the title if it fits there, and otherwise on lines of its own: never over the data.
void drawLegend(Canvas& canvas, QRect line, QRect& below, const std::vector<LegendEntry>& entries) {
    const int markerWidth = canvas.em(1.1);
    const int gap = canvas.em(0.9);
    const auto widthOf = [&](const LegendEntry& entry) {
        return markerWidth + canvas.widthOf(entry.label, Face::Small);
    };
    int total = -gap;
    for (const LegendEntry& entry : entries)
        total += widthOf(entry) + gap;
    line = total <= line.width() ? takeRight(line, total) : QRect{};

    for (const LegendEntry& entry : entries) {
        const int width = widthOf(entry);
        if (width > line.width())
            line = takeTop(below, canvas.lineHeight());
        QRect place = takeLeft(line, width);
        takeLeft(line, gap);
        canvas.hint(place, [&] { return entry.explanation; });
        const QRectF marker = takeLeft(place, markerWidth);
        canvas.marker({marker.left() + canvas.em(0.4), marker.center().y()}, canvas.em(0.7), entry.shape,
                      entry.colour);
        canvas.text(place, entry.label, Face::Small, canvas.theme().muted);
    }
}

}  // namespace

Placement Chart::draw(Canvas& canvas, QRect area, const QString& title, const Scene& scene) {
    QRect header = takeTop(area, canvas.lineHeight());
    canvas.text(takeLeft(header, canvas.widthOf(title, Face::Title) + canvas.em(1)), title, Face::Title,
                canvas.theme().text);
    if (const QString reason = whyEmpty(scene.timeline); !reason.isEmpty()) {
        canvas.notice(area, reason);
        return {};
    }
    drawLegend(canvas, header, area, legend(scene.timeline, canvas.theme()));
    takeTop(area, canvas.em(0.25));
    const bool hasRoom = area.width() > 2 * gutterWidth(canvas) && area.height() > canvas.em(2);
    return hasRoom ? drawData(canvas, area, scene) : Placement{};
}

int gutterWidth(const Canvas& canvas) {
    return canvas.em(6);
}

std::vector<LegendEntry> legendOf(const std::vector<Term>& terms, std::span<const QColor> colours) {
    std::vector<LegendEntry> entries;
    for (std::size_t index = 0; index < terms.size(); ++index)
        entries.push_back({textOf(terms[index].name), colours[index], textOf(terms[index].explanation)});
    return entries;
}

}  // namespace gclab::ui
