#pragma once

#include <QFont>
#include <QPainter>
#include <array>
#include <memory>
#include <optional>

#include "ui/charts/theme.h"

class QCPPainter;

namespace gclab::ui {

enum class Face { Body, Small, Title, Figure, Code, Count };
enum class Shape { Swatch, Diamond, Square, Triangle, Peak, Dot, Ring, Band, Line };

/// Inter, or the system's sans serif where that is missing.
QFont interfaceFont(int pixelSize);
QFont codeFont(int pixelSize);

/// Each cuts a slice off one side of `area`, and returns it.
QRect takeTop(QRect& area, int height);
QRect takeBottom(QRect& area, int height);
QRect takeLeft(QRect& area, int width);
QRect takeRight(QRect& area, int width);

/// Somewhere to draw, on screen or in a file. All text is plain, and is shortened to fit its place.
class Canvas {
public:
    Canvas(QPaintDevice& device, const Theme& theme, int textSize, std::optional<QPoint> pointer = {});
    ~Canvas();

    QPainter& painter();
    QCPPainter& plotPainter() { return *painter_; }
    bool isOnScreen() const;
    /// Whether it is an SVG or a PDF.
    bool isVector() const;
    /// How many columns of data are worth drawing in `width`.
    int columnsIn(double width) const;
    const Theme& theme() const { return theme_; }
    const QFont& font(Face face) const { return fonts_[face]; }
    /// A multiple of the text size. Layouts use it for every length, and so scale with their text.
    int em(double multiple) const { return qRound(multiple * textSize_); }
    int lineHeight() const { return em(1.45); }
    int widthOf(const QString& text, Face face) const;
    /// Of a paragraph that is wrapped to `width`.
    int heightOf(const QString& text, Face face, int width) const;

    void text(const QRect& place, const QString& text, Face face, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);
    /// Wraps the text at the top of `area`, and cuts off what it used.
    void paragraph(QRect& area, const QString& text, Face face, const QColor& colour);
    /// Wraps the text in the middle of `area`.
    void notice(const QRect& area, const QString& text);
    void fill(const QRectF& place, const QColor& colour);
    /// Draws lines over a fill of the colour `ground`. Those of neighbouring places join up.
    void hatch(const QRectF& place, Hatch hatch, const QColor& ground);
    /// Fills the given fraction of `place`, from its left.
    void bar(const QRect& place, double fraction, const QColor& colour);
    void marker(QPointF centre, double size, Shape shape, const QColor& colour);
    /// Smooth, and therefore too slow for thousands of noisy points on screen.
    void line(const QPolygonF& points, const QColor& colour, double weight = 1.6);

    const std::optional<QPoint>& pointer() const { return pointer_; }
    /// Offers a tooltip for `place`. `words` is called only if the pointer is there.
    template <class Words>
    void hint(const QRect& place, const Words& words) {
        if (pointer_ && place.contains(*pointer_))
            hint_ = words();
    }
    const QString& hintUnderPointer() const { return hint_; }

private:
    std::unique_ptr<QCPPainter> painter_;
    const Theme& theme_;
    int textSize_;
    EnumArray<Face, QFont> fonts_;
    std::optional<QPoint> pointer_;
    QString hint_;
};

}  // namespace gclab::ui
