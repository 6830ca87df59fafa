#pragma once

#include <QColor>
#include <array>

#include "core/events/events.h"

namespace gclab::ui {

/// Lines over a fill, which tell it from others where colour cannot.
enum class Hatch { None, Rising, Falling, Crossed };

struct Fill {
    QColor colour;
    Hatch hatch = Hatch::None;
};

/// For one of `count` parts of a stack. Plain parts run from pale to black, with hatched ones between them.
Fill greyFill(std::size_t part, std::size_t count);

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
    QColor pinCost;
    /// The palettes that `spaceColours` and `phaseColours` pick from.
    std::array<QColor, maxSpaces> spaces;
    std::array<QColor, maxPhases> phases;
    /// Shades of the colour of the phase that they make up.
    std::array<QColor, referencePhaseCount> referencePhases;
    /// For runs or curves on the same axes.
    std::array<QColor, 6> series;
    /// Greys are too few to go by name, so a stack of many parts takes its looks from `greyFill`.
    bool grey = false;

    static Theme light();
    static Theme dark();
    static Theme greyscale();

    /// Indexed like the terms. They go by name, so that "old" or "copy" looks the same under every collector.
    std::array<QColor, maxSpaces> spaceColours(const CollectorTerms& terms) const;
    std::array<QColor, maxPhases> phaseColours(const CollectorTerms& terms) const;
    /// Those of the spaces of these names.
    const QColor& old() const;
    const QColor& survivor() const;
    /// For the previous run.
    QColor ghost() const { return tint(muted, 0.3); }
    /// For a concurrent task.
    const QColor& taskColour(std::size_t task) const;

    /// `colour` thinned towards the surface. It stays opaque, which is far quicker to fill than a blend.
    QColor tint(const QColor& colour, double strength) const;
};

}  // namespace gclab::ui
