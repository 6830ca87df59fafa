#pragma once

#include <QHash>
#include <QStaticText>
#include <map>
#include <tuple>

#include "ui/charts/canvas.h"

namespace gclab::ui {

/// A face at any size, in ems.
struct Lettering {
    Face face = Face::Body;
    double size = 1;
};

/// Text that has been shaped. Shaping costs far more than drawing, and a step changes few labels.
class LabelCache {
public:
    struct Label {
        QStaticText text;
        double width = 0;
    };

    struct Font {
        QFont font;
        double ascent = 0;
        double capHeight = 0;
        QHash<QString, Label> labels;

        /// Good until the next call.
        const Label& shape(const QString& text);
    };

    Font& fontFor(const Canvas& canvas, Face face, int pixelSize);

private:
    std::map<std::tuple<Face, int, bool>, Font> fonts_;
};

/// A canvas, with the strokes that diagrams are made of.
class Sketch {
public:
    Sketch(Canvas& canvas, LabelCache& labels) : canvas_{canvas}, labels_{labels} {}

    Canvas& canvas() { return canvas_; }
    const Theme& theme() const { return canvas_.theme(); }
    double em(double multiple) const { return multiple * canvas_.em(1); }

    double widthOf(const QString& text, Lettering lettering);
    /// Whether `label` can show it whole.
    bool fits(const QString& text, Lettering lettering, double width);
    /// Plain text. What is too wide is set a little smaller, and then shortened.
    void label(const QRectF& place, const QString& text, Lettering lettering, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    /// The same at the left of `line`, which loses that much and then `gap` ems. Gives the text's place.
    QRectF run(QRectF& line, const QString& text, Lettering lettering, const QColor& colour,
               double gap = 0.5);
    /// A label on a rounded ground.
    void pill(const QRectF& place, const QString& text, Lettering lettering, const QColor& ink,
              const QColor& ground);

    /// An invalid `fill` leaves the inside as it is. The outline lies within `place`.
    void box(const QRectF& place, double radius, const QColor& fill, const QPen& outline = Qt::NoPen);
    void stroke(const QPainterPath& path, const QPen& pen);
    void line(QPointF from, QPointF to, const QPen& pen);
    /// `heading` is one long.
    void arrowhead(QPointF tip, QPointF heading, double length, const QColor& colour);
    /// Slanting lines. They are drawn one by one, because an SVG would hold a pattern as a bitmap.
    void hatch(const QRectF& place, const QColor& colour);

private:
    int pixelsOf(double size) const;

    Canvas& canvas_;
    LabelCache& labels_;
};

/// With no substitutions: Inter would set the x of "0x18" as a times sign.
QFont literal(QFont font);

/// Cuts a slice off the left or the right of `line`, and returns it.
QRectF sliceLeft(QRectF& line, double width);
QRectF sliceRight(QRectF& line, double width);
QRectF grown(const QRectF& place, double margin);
/// On whole pixels, so that its edges are sharp.
QRectF snapped(const QRectF& place);

}  // namespace gclab::ui
