#include "ui/charts/chart.h"

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Beside the title, and then on lines of its own: never over the data.
void drawLegend(Canvas& canvas, QRect line, QRect& below, const std::vector<LegendEntry>& entries) {
    const int top = below.top();
    const int markerWidth = canvas.em(1.1);
    const int gap = canvas.em(0.9);
    const auto widthOf = [&](const LegendEntry& entry) {
        return markerWidth + canvas.widthOf(entry.label, Face::Small);
    };
    const int indent = below.width() > canvas.em(40) ? line.left() - below.left() : 0;
    int total = -gap;
    for (const LegendEntry& entry : entries)
        total += widthOf(entry) + gap;
    if (total <= line.width())
        line = takeRight(line, total);

    for (const LegendEntry& entry : entries) {
        const int width = widthOf(entry);
        if (width > line.width())
            line = takeTop(below, canvas.em(1.2)).adjusted(indent, 0, 0, 0);
        QRect place = takeLeft(line, width);
        takeLeft(line, gap);
        canvas.hint(place, [&] { return entry.explanation; });
        const QRectF marker = takeLeft(place, markerWidth);
        canvas.marker({marker.left() + canvas.em(0.4), marker.center().y()}, canvas.em(0.7), entry.shape,
                      entry.colour);
        canvas.text(place, entry.label, Face::Small, canvas.theme().muted);
    }
    if (below.top() > top)
        takeTop(below, canvas.em(0.4));
}

}  // namespace

Placement Chart::draw(Canvas& canvas, QRect area, const QString& title, const Scene& scene) {
    QRect header = takeTop(area, canvas.lineHeight());
    canvas.text(takeLeft(header, canvas.widthOf(title, Face::Title) + canvas.em(1)), title, Face::Title,
                canvas.theme().text);
    if (const QString reason = whyEmpty(scene.timeline); !reason.isEmpty()) {
        if (area.height() < canvas.em(1))
            canvas.text(header, reason, Face::Body, canvas.theme().muted);
        else if (area.height() < canvas.em(2.6))
            canvas.text(area, reason, Face::Small, canvas.theme().muted);
        else
            canvas.notice(area, reason);
        return {};
    }
    if (const QString words = subtitle(scene); !words.isEmpty())
        canvas.text(takeLeft(header, canvas.widthOf(words, Face::Small) + canvas.em(1)), words, Face::Small,
                    canvas.theme().accent);
    std::vector<LegendEntry> entries = legend(scene.timeline, canvas.theme());
    if (scene.previous && hasGhost())
        entries.push_back(
            {"previous run", canvas.theme().ghost(),
             "The run before the last change, at its own times. A thin line tops each of its bars."});
    drawLegend(canvas, header, area, entries);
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
