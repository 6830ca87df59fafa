#pragma once

#include <QImage>
#include <string_view>

#include "tests/ui/offscreen_test.h"
#include "ui/charts/chart_catalogue.h"

namespace gclab::ui {

/// Draws charts into an image, and counts its pixels.
class Charts : public OffscreenTest {
protected:
    Placement draw(std::string_view name, const Scene& scene, QSize size = {800, 400}) {
        image = QImage{size, QImage::Format_RGB32};
        image.fill(theme.surface);
        Canvas canvas{image, theme, 12};
        return chartNamed(name).create()->draw(canvas, image.rect(), "Title", scene);
    }

    int pixelsOf(const QColor& colour, const QRect& area) const {
        int count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
        return count;
    }

    /// All of the image but the legend.
    QRect body() const { return image.rect().adjusted(0, 20, 0, 0); }

    Theme theme = Theme::light();
    QImage image;
};

}  // namespace gclab::ui
