#include "ui/charts/canvas.h"

#include <QFontMetrics>
#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include <qcustomplot.h>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint fallback, int pixelSize) {
    QFont font{families};
    font.setStyleHint(fallback);
    font.setPixelSize(pixelSize);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);  // Coloured fringes would show on a projector.
    return font;
}

QFont emphasised(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

QPolygonF outlineOfPlus() {
    const QPolygonF arm = QList<QPointF>{{-0.17, -0.17}, {-0.17, -0.6}, {0.17, -0.6}};
    QPolygonF outline;
    for (int turn = 0; turn < 4; ++turn)
        outline += QTransform{}.rotate(90 * turn).map(arm);
    return outline;
}

QPolygonF outlineOf(Shape shape) {
    switch (shape) {
        case Shape::Diamond: return QList<QPointF>{{0, -0.62}, {0.62, 0}, {0, 0.62}, {-0.62, 0}};
        case Shape::Triangle: return QList<QPointF>{{-0.5, -0.4}, {0.5, -0.4}, {0, 0.45}};
        case Shape::Square: return QRectF{-0.42, -0.42, 0.84, 0.84};
        case Shape::Peak: return QList<QPointF>{{-0.5, 0.4}, {0.5, 0.4}, {0, -0.45}};
        case Shape::Band: return QRectF{-0.55, -0.22, 1.1, 0.44};
        case Shape::Line: return QRectF{-0.6, -0.11, 1.2, 0.22};
        case Shape::Plus: return outlineOfPlus();
        case Shape::Cross: return QTransform{}.rotate(45).map(outlineOfPlus());
        case Shape::Dot:
        case Shape::Ring:
        case Shape::Swatch: break;
    }
    return QRectF{-0.5, -0.5, 1, 1};
}

/// The lines x + slope * y = k * pitch, cut to `place`, since an SVG cannot clip. The slope is 1 or -1.
void addDiagonals(QPainterPath& path, const QRectF& place, double slope, double pitch) {
    const double low = std::min(slope * place.top(), slope * place.bottom());
    const double high = low + place.height();
    for (auto k = std::lround(std::ceil((place.left() + low) / pitch));
         static_cast<double>(k) * pitch < place.right() + high; ++k) {
        const double sum = static_cast<double>(k) * pitch;
        const double left = std::max(place.left(), sum - high);
        const double right = std::min(place.right(), sum - low);
        path.moveTo(left, slope * (sum - left));
        path.lineTo(right, slope * (sum - right));
    }
}

/// As `printable`, but it keeps the breaks between lines.
QString printableLines(const QString& text) {
    QStringList lines = text.split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

}  // namespace

QFont interfaceFont(int pixelSize) {
    return fontOf({"Inter", "sans-serif"}, QFont::SansSerif, pixelSize);
}

QFont codeFont(int pixelSize) {
    return fontOf({"monospace"}, QFont::Monospace, pixelSize);
}

QRect takeTop(QRect& area, int height) {
    const QRect slice{area.topLeft(), QSize{area.width(), height}};
    area.setTop(area.top() + height);
    return slice;
}

QRect takeBottom(QRect& area, int height) {
    area.setHeight(area.height() - height);
    return {area.left(), area.bottom() + 1, area.width(), height};
}

QRect takeLeft(QRect& area, int width) {
    const QRect slice{area.topLeft(), QSize{width, area.height()}};
    area.setLeft(area.left() + width);
    return slice;
}

QRect takeRight(QRect& area, int width) {
    area.setWidth(area.width() - width);
    return {area.right() + 1, area.top(), width, area.height()};
}

Canvas::Canvas(QPaintDevice& device, const Theme& theme, int textSize, std::optional<QPoint> pointer)
    : painter_{std::make_unique<QCPPainter>(&device)}, theme_{theme}, textSize_{textSize}, pointer_{pointer} {
    fonts_[Face::Body] = interfaceFont(textSize);
    fonts_[Face::Small] = interfaceFont(em(0.9));
    fonts_[Face::Title] = emphasised(fonts_[Face::Body]);
    fonts_[Face::Figure] = emphasised(interfaceFont(em(1.6)));
    fonts_[Face::Code] = codeFont(em(0.9));
    // A file is scaled, and hints for one size would space the letters badly at another.
    for (QFont& font : fonts_.values)
        font.setHintingPreference(isOnScreen() ? QFont::PreferDefaultHinting : QFont::PreferNoHinting);
    // Shaping gives Inter other hyphens and brackets, which would be lost from text copied out of a PDF.
    if (painter_->paintEngine()->type() == QPaintEngine::Pdf) {
        for (QFont& font : fonts_.values)
            font.setStyleStrategy(QFont::PreferNoShaping);
    }
    painter_->setMode(QCPPainter::pmVectorized, isVector());
}

Canvas::~Canvas() = default;

QPainter& Canvas::painter() {
    return *painter_;
}

bool Canvas::isOnScreen() const {
    return dynamic_cast<const QWidget*>(painter_->device()) != nullptr;
}

bool Canvas::isVector() const {
    return painter_->paintEngine()->type() != QPaintEngine::Raster;
}

int Canvas::columnsIn(double width) const {
    // A reader can zoom into vectors, but the file must stay small however many pauses there are.
    constexpr int mostInVectors = 2000;
    if (isVector())
        return std::clamp(qRound(3 * width), 1, mostInVectors);
    return std::max(1, qRound(width * painter_->deviceTransform().m11()));
}

int Canvas::widthOf(const QString& text, Face face) const {
    return QFontMetrics{fonts_[face]}.horizontalAdvance(printable(text)) + 1;
}

int Canvas::heightOf(const QString& text, Face face, int width) const {
    return QFontMetrics{fonts_[face]}
        .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, printableLines(text))
        .height();
}

void Canvas::text(const QRect& place, const QString& text, Face face, const QColor& colour,
                  Qt::Alignment alignment) {
    painter().setFont(fonts_[face]);
    painter().setPen(colour);
    const QFontMetrics metrics = painter().fontMetrics();
    // No character is under a pixel wide, so a very long text need not be measured whole.
    const QString shown =
        metrics.elidedText(printable(text.left(place.width())), Qt::ElideRight, place.width());
    int left = place.left();
    if (alignment != Qt::AlignLeft)
        left += (place.width() - metrics.horizontalAdvance(shown)) / (alignment == Qt::AlignRight ? 1 : 2);
    painter().drawText(left, place.top() + (place.height() + metrics.capHeight() + 1) / 2, shown);
}

void Canvas::paragraph(QRect& area, const QString& text, Face face, const QColor& colour) {
    painter().setFont(fonts_[face]);
    painter().setPen(colour);
    QRect used;
    painter().drawText(area, Qt::TextWordWrap, printableLines(text), &used);
    takeTop(area, used.height());
}

void Canvas::notice(const QRect& area, const QString& text) {
    painter().setFont(fonts_[Face::Body]);
    painter().setPen(theme_.muted);
    painter().drawText(area, Qt::AlignCenter | Qt::TextWordWrap, printableLines(text));
}

void Canvas::fill(const QRectF& place, const QColor& colour) {
    if (!place.isEmpty())
        painter().fillRect(place, colour);
}

void Canvas::hatch(const QRectF& place, Hatch hatch, const QColor& ground) {
    if (hatch == Hatch::None || place.height() < 1)
        return;
    QPainterPath path;
    if (hatch != Hatch::Falling)
        addDiagonals(path, place, 1, em(0.35));
    if (hatch != Hatch::Rising)
        addDiagonals(path, place, -1, em(0.35));
    const QColor ink = ground.lightness() < 128 ? Qt::white : Qt::black;
    painter().setRenderHint(QPainter::Antialiasing);
    painter().strokePath(path, QPen{ink, 0.8, Qt::SolidLine, Qt::FlatCap});
    painter().setRenderHint(QPainter::Antialiasing, false);
}

void Canvas::bar(const QRect& place, double fraction, const QColor& colour) {
    if (fraction > 0)
        fill(QRect{place.topLeft(), QSize{std::max(1, qRound(place.width() * fraction)), place.height()}},
             colour);
}

void Canvas::marker(QPointF centre, double size, Shape shape, const QColor& colour) {
    painter().setRenderHint(QPainter::Antialiasing);
    painter().setPen(Qt::NoPen);
    painter().setBrush(colour);
    const QPolygonF outline = QTransform::fromScale(size, size).map(outlineOf(shape)).translated(centre);
    if (shape == Shape::Swatch)
        painter().drawRoundedRect(outline.boundingRect(), size / 4, size / 4);
    else if (shape == Shape::Dot || shape == Shape::Ring)
        painter().drawEllipse(outline.boundingRect());
    else
        painter().drawPolygon(outline);
    if (shape == Shape::Ring) {
        painter().setBrush(theme_.surface);
        painter().drawEllipse(centre, size * 0.3, size * 0.3);
    }
    painter().setRenderHint(QPainter::Antialiasing, false);
}

void Canvas::line(const QPolygonF& points, const QColor& colour, double weight) {
    painter().setRenderHint(QPainter::Antialiasing);
    painter().setPen(QPen{colour, weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter().setBrush(Qt::NoBrush);
    if (isVector()) {
        painter().drawPolyline(points);
    } else {
        // Piece by piece is many times quicker than as one outline.
        for (qsizetype index = 1; index < points.size(); ++index)
            painter().drawLine(points[index - 1], points[index]);
    }
    painter().setRenderHint(QPainter::Antialiasing, false);
}

}  // namespace gclab::ui
