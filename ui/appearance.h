#pragma once

#include <QIcon>
#include <QSettings>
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

/// What the user chose in the View menu. It is remembered from one day to the next.
struct Preferences {
    static constexpr int largestTextStep = 3;

    ColourScheme scheme = ColourScheme::System;
    /// How many sizes larger the text is than the window's own.
    int textStep = 0;

    /// Anything that makes no sense gives the default.
    static Preferences from(const QSettings& stored);
    void storeIn(QSettings& stored) const;
    bool operator==(const Preferences&) const = default;
};

/// Never more than the window has room for.
int textSizeFor(QSize window, int textStep);

/// Gives the application's controls the scheme's colours, and returns the same look for the charts.
Look applyLook(ColourScheme scheme, int textSize);

/// One of resources/icons, in a single colour.
QIcon glyph(const QString& name, const QColor& colour);

}  // namespace gclab::ui
