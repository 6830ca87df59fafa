#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <functional>
#include <span>

#include "ui/charts/canvas.h"

namespace gclab::ui {

/// A drawing that is ready for any kind of file. It is always laid out with one size of text, and then scaled
/// as a whole, so lines and text keep their proportions at every size and density.
struct Page {
    static constexpr int textSize = 14;

    QString title;
    /// On paper.
    QSizeF points;
    double fontPoints = 0;
    Theme theme;
    /// The background has been filled.
    std::function<void(Canvas&, QRect)> draw;

    /// In the units of the layout.
    QSizeF extent() const { return points * (textSize / fontPoints); }
};

/// `pixels` has the shape of the page.
QImage imageOf(const Page& page, QSize pixels);
/// With real text, and no bitmap.
QByteArray svgOf(const Page& page);
/// All of the first one's size, font and theme.
QByteArray pdfOf(std::span<const Page> pages);

}  // namespace gclab::ui
