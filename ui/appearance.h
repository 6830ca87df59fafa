#pragma once

#include <QIcon>
#include <QSize>

#include "ui/charts/theme.h"

namespace gclab::ui {

enum class ColourScheme { System, Light, Dark };

/// How the window is drawn at the moment.
struct Look {
    Theme theme = Theme::light();
    /// In pixels. It grows with the window, for the back of the room.
    int textSize = 12;
};

int textSizeFor(QSize window);

/// Gives the application's controls the scheme's colours, and returns the same look for the charts.
Look applyLook(ColourScheme scheme, int textSize);

/// One of resources/icons, in a single colour.
QIcon glyph(const QString& name, const QColor& colour);

}  // namespace gclab::ui
