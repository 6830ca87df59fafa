#include "ui/editor/line_notes.h"

#include <algorithm>
#include <utility>

#include "ui/charts/canvas.h"

namespace gclab::ui {
namespace {

void drawLineNote(QPainter& painter, const Theme& theme, const QRect& place, const LineNote& note,
                  const QString& text) {
    const bool selected = note.tone == LineNote::Tone::Selected;
    const bool faded = note.tone == LineNote::Tone::Faded;
    painter.setPen(faded ? QPen{theme.muted, 1, Qt::DotLine} : QPen{Qt::NoPen});
    painter.setBrush(selected ? theme.accent : theme.tint(theme.accent, faded ? 0 : 0.13));
    painter.drawRoundedRect(QRectF{place}.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const QColor& ink = faded ? theme.muted : theme.text;
    painter.setPen(selected ? theme.surface : ink);
    painter.drawText(place, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width() - 4));
}

}  // namespace

void LineNotes::set(std::vector<LineNote> notes) {
    notes_ = std::move(notes);
    std::ranges::stable_sort(notes_, {}, &LineNote::line);
    places_.assign(notes_.size(), {});
}

void LineNotes::draw(QPainter& painter, const Theme& theme, const RoomAfter& roomAfter) {
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetrics metrics = painter.fontMetrics();
    const int gap = metrics.height() / 3;
    QRect room;
    for (std::size_t index = 0; index < notes_.size(); ++index) {
        const LineNote& note = notes_[index];
        if (index == 0 || notes_[index - 1].line != note.line)
            room = roomAfter(note.line);
        places_[index] = {};
        if (room.width() < 8 * gap)
            continue;
        takeLeft(room, gap);
        const bool fits = metrics.horizontalAdvance(note.text) + gap <= room.width();
        const QString& text = fits || note.brief.isEmpty() ? note.text : note.brief;
        places_[index] = takeLeft(room, std::min(room.width(), metrics.horizontalAdvance(text) + 2 * gap));
        drawLineNote(painter, theme, places_[index], note, text);
    }
}

const LineNote* LineNotes::at(QPoint point) const {
    const auto found =
        std::ranges::find_if(places_, [&](const QRect& place) { return place.contains(point); });
    return found == places_.end() ? nullptr : &notes_[static_cast<std::size_t>(found - places_.begin())];
}

}  // namespace gclab::ui
