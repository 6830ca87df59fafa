#include "ui/scenes/sketch.h"

#include <QFontMetricsF>
#include <QPainterPath>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// How far a label shrinks before it is shortened.
constexpr double tightestLettering = 0.8;

class Smoothly {
public:
    explicit Smoothly(QPainter& painter) : painter_{painter} {
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    ~Smoothly() { painter_.setRenderHint(QPainter::Antialiasing, false); }

private:
    QPainter& painter_;
};

/// The thinnest line grows with the text, or it would vanish on a large screen.
QPen atLeastHairline(QPen pen, double em) {
    constexpr double hairlinesToAnEm = 15;
    pen.setWidthF(std::max(pen.widthF(), std::floor(em / hairlinesToAnEm)));
    return pen;
}

}  // namespace

const LabelCache::Label& LabelCache::Font::shape(const QString& text) {
    constexpr qsizetype mostLabels = 4000;
    constexpr qsizetype longestLabel = 300;
    if (const auto found = labels.constFind(text); found != labels.cend())
        return *found;
    if (labels.size() >= mostLabels)
        labels.clear();
    QStaticText shaped{printable(text.left(longestLabel))};
    shaped.setTextFormat(Qt::PlainText);
    return *labels.insert(text, {shaped, QFontMetricsF{font}.horizontalAdvance(shaped.text())});
}

LabelCache::Font& LabelCache::fontFor(const Canvas& canvas, Face face, int pixelSize) {
    const auto [entry, isNew] = fonts_.try_emplace({face, pixelSize, canvas.isOnScreen()});
    Font& font = entry->second;
    if (isNew) {
        font.font = literal(canvas.font(face));
        font.font.setPixelSize(pixelSize);
        const QFontMetricsF metrics{font.font};
        font.ascent = metrics.ascent();
        font.capHeight = metrics.capHeight();
    }
    return font;
}

int Sketch::pixelsOf(double size) const {
    constexpr int leastLegible = 8;
    return std::max(leastLegible, qRound(em(size)));
}

double Sketch::widthOf(const QString& text, Lettering lettering) {
    return std::ceil(labels_.fontFor(canvas_, lettering.face, pixelsOf(lettering.size)).shape(text).width);
}

bool Sketch::fits(const QString& text, Lettering lettering, double width) {
    return widthOf(text, {lettering.face, lettering.size * tightestLettering}) <= width;
}

void Sketch::label(const QRectF& place, const QString& text, Lettering lettering, const QColor& colour,
                   Qt::Alignment alignment) {
    if (text.isEmpty() || place.width() < 3)
        return;
    int pixels = pixelsOf(lettering.size);
    LabelCache::Font* font = &labels_.fontFor(canvas_, lettering.face, pixels);
    LabelCache::Label shown = font->shape(text);
    while (shown.width > place.width() && pixels > pixelsOf(lettering.size * tightestLettering)) {
        font = &labels_.fontFor(canvas_, lettering.face, --pixels);
        shown = font->shape(text);
    }
    if (shown.width > place.width())
        shown = font->shape(
            QFontMetricsF{font->font}.elidedText(shown.text.text(), Qt::ElideRight, place.width()));

    double left = place.left();
    if (alignment != Qt::AlignLeft)
        left += (place.width() - shown.width) / (alignment == Qt::AlignRight ? 1 : 2);
    const QPointF baseline{std::round(left), std::round(place.center().y() + font->capHeight / 2)};
    QPainter& painter = canvas_.painter();
    painter.setFont(font->font);
    painter.setPen(colour);
    if (canvas_.isVector())
        painter.drawText(baseline, shown.text.text());
    else
        painter.drawStaticText(baseline - QPointF{0, font->ascent}, shown.text);
}

QRectF Sketch::run(QRectF& line, const QString& text, Lettering lettering, const QColor& colour, double gap) {
    const QRectF place = sliceLeft(line, widthOf(text, lettering));
    label(place, text, lettering, colour);
    sliceLeft(line, em(gap));
    return place;
}

void Sketch::pill(const QRectF& place, const QString& text, Lettering lettering, const QColor& ink,
                  const QColor& ground) {
    box(place, std::min(place.height() / 2, em(0.4)), ground);
    label(place, text, lettering, ink, Qt::AlignHCenter);
}

void Sketch::box(const QRectF& place, double radius, const QColor& fill, const QPen& outline) {
    const bool outlined = outline.style() != Qt::NoPen;
    const QPen pen = atLeastHairline(outline, em(1));
    const QRectF path = grown(place, outlined ? -pen.widthF() / 2 : 0);
    QPainter& painter = canvas_.painter();
    // A plain rectangle is several times quicker, and a crowd of small ones looks no worse.
    if (radius <= 0 && fill.isValid())
        canvas_.fill(place, fill);
    if (radius <= 0 && !outlined)
        return;
    const Smoothly smoothly{painter};
    painter.setPen(pen);
    painter.setBrush(radius > 0 && fill.isValid() ? QBrush{fill} : QBrush{});
    painter.drawRoundedRect(path, radius, radius);
}

void Sketch::stroke(const QPainterPath& path, const QPen& pen) {
    QPainter& painter = canvas_.painter();
    const Smoothly smoothly{painter};
    painter.setPen(atLeastHairline(pen, em(1)));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(path);
}

void Sketch::line(QPointF from, QPointF to, const QPen& pen) {
    QPainter& painter = canvas_.painter();
    const Smoothly smoothly{painter};
    painter.setPen(atLeastHairline(pen, em(1)));
    painter.drawLine(from, to);
}

void Sketch::arrowhead(QPointF tip, QPointF heading, double length, const QColor& colour) {
    const QPointF base = tip - heading * length;
    const QPointF wing = QPointF{-heading.y(), heading.x()} * (length * 0.46);
    const std::array corners{tip, base + wing, base - wing};
    QPainter& painter = canvas_.painter();
    const Smoothly smoothly{painter};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void Sketch::hatch(const QRectF& place, const QColor& colour) {
    const double pitch = em(0.55);
    const double rise = place.height();
    QPainterPath lines;
    for (int index = 1; index * pitch < place.width() + rise; ++index) {
        const double reach = index * pitch;
        lines.moveTo(place.topLeft() + QPointF{std::max(0.0, reach - rise), std::min(reach, rise)});
        lines.lineTo(place.topLeft() +
                     QPointF{std::min(reach, place.width()), std::max(0.0, reach - place.width())});
    }
    stroke(lines, QPen{colour, 1});
}

QFont literal(QFont font) {
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QRectF sliceLeft(QRectF& line, double width) {
    const QRectF slice{line.topLeft(), QSizeF{std::max(0.0, std::min(width, line.width())), line.height()}};
    line.setLeft(slice.right());
    return slice;
}

QRectF sliceRight(QRectF& line, double width) {
    const double taken = std::max(0.0, std::min(width, line.width()));
    line.setWidth(line.width() - taken);
    return {line.topRight(), QSizeF{taken, line.height()}};
}

QRectF grown(const QRectF& place, double margin) {
    return place.adjusted(-margin, -margin, margin, margin);
}

QRectF snapped(const QRectF& place) {
    return {QPointF{place.topLeft().toPoint()}, QPointF{place.bottomRight().toPoint()}};
}

}  // namespace gclab::ui
