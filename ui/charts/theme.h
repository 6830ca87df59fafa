#pragma once

#include <QColor>
#include <array>

#include "core/events/events.h"

namespace gclab::ui {

/// Every colour of the window and its charts. Those of data follow the palettes that Okabe and Ito, and
/// Paul Tol, made for colour-blind readers.
struct Theme {
    /// Behind the controls, behind the charts, and of the lines between them.
    QColor chrome;
    QColor surface;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent;
    QColor better;
    QColor worse;
    QColor pinned;
    QColor cemented;
    QColor remembered;
    std::array<QColor, maxSpaces> spaces;
    std::array<QColor, maxPhases> phases;

    static Theme light();
    static Theme dark();

    /// `colour` thinned towards the surface. It stays opaque, which is far quicker to fill than a blend.
    QColor tint(const QColor& colour, double strength) const;
};

}  // namespace gclab::ui
