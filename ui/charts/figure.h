#pragma once

#include <QByteArray>
#include <QSize>
#include <optional>
#include <string>
#include <vector>

#include "ui/charts/chart_catalogue.h"

namespace gclab::ui {

/// The look of a chart that stands alone. The defaults fill a 1920 by 1080 slide.
struct FigureStyle {
    Theme theme = Theme::light();
    QSize size{960, 540};
    int textSize = 14;
    /// Image pixels to each unit of `size`.
    int density = 2;
    /// The keys of the settings to name, in order, if all the others have their defaults. Otherwise all are
    /// named.
    std::optional<std::vector<std::string>> notableKeys;
};

/// Draws a chart with all that a reader needs away from the window: whose run it is, under which
/// settings, and that its times are model time.
void drawFigure(QPaintDevice& device, const ChartDefinition& chart, const Scene& scene,
                const FigureStyle& style);

/// The figure as the bytes of a PNG file.
QByteArray pngOf(const ChartDefinition& chart, const Scene& scene, const FigureStyle& style);

}  // namespace gclab::ui
