#pragma once

#include <QPainter>
#include <QString>
#include <cstdint>
#include <functional>
#include <vector>

#include "ui/charts/theme.h"

namespace gclab::ui {

/// A label after the end of a line, which is no part of the text.
struct LineNote {
    enum class Tone { Plain, Selected, Faded };

    std::uint32_t line = 0;
    QString text;
    /// For where there is no room for the text. It may be empty.
    QString brief;
    /// Its tooltip.
    QString help;
    Tone tone = Tone::Plain;
    std::function<void()> clicked = [] {};
};

/// Draws an editor's notes, and remembers where each went.
class LineNotes {
public:
    /// The free part of a line, after its text. It is empty if the line is out of sight.
    using RoomAfter = std::function<QRect(std::uint32_t line)>;

    void set(std::vector<LineNote> notes);
    /// In the painter's font. Those of one line follow each other, as far as there is room.
    void draw(QPainter& painter, const Theme& theme, const RoomAfter& roomAfter);
    /// Null if there is none.
    const LineNote* at(QPoint point) const;

private:
    std::vector<LineNote> notes_;
    /// Indexed like the notes.
    std::vector<QRect> places_;
};

}  // namespace gclab::ui
