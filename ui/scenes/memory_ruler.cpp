#include "ui/scenes/memory_ruler.h"

#include <algorithm>

namespace gclab::ui {

void MemoryRuler::pointer(QPointF at, const QString& text) {
    constexpr Lettering lettering{Face::Title, 0.78};
    const Theme& theme = sketch_.theme();
    const double tip = sketch_.em(0.45);
    sketch_.line(at, at + QPointF{0, layout_.cellHeight},
                 {theme.accent, sketch_.em(0.15), Qt::SolidLine, Qt::FlatCap});
    if (layout_.rulerHeight == 0)
        return;
    QRectF flag = placeAt(at - QPointF{tip * 0.6, 0}, sketch_.widthOf(text, lettering) + sketch_.em(0.7));
    const bool goesLeft = at.x() > room_.center().x();
    while (const QRectF* other = obstacleTo(flag))
        flag.moveLeft(goesLeft ? other->left() - flag.width() - 2 : other->right() + 2);
    taken_[qRound(flag.top())].push_back(flag);
    sketch_.arrowhead(at + QPointF{0, tip * 0.8}, {0, 1}, tip * 1.4, theme.accent);
    sketch_.pill(snapped(flag), text, lettering, theme.surface, theme.accent);
}

void MemoryRuler::note(QPointF at, const QString& text, const QColor& colour) {
    constexpr Lettering lettering{Face::Body, 0.76};
    if (layout_.rulerHeight == 0)
        return;
    const QRectF place = placeAt(at, sketch_.widthOf(text, lettering) + sketch_.em(0.35));
    if (place.left() < at.x() - 1 || obstacleTo(place))
        return;
    taken_[qRound(place.top())].push_back(place);
    sketch_.label(place.adjusted(1, 0, 0, 0), text, lettering, colour);
}

QRectF MemoryRuler::placeAt(QPointF at, double width) const {
    return {std::max(room_.left() - sketch_.em(0.3), std::min(at.x(), room_.right() - width)),
            at.y() - layout_.rulerHeight, width, layout_.rulerHeight - 1};
}

const QRectF* MemoryRuler::obstacleTo(const QRectF& place) {
    const std::vector<QRectF>& line = taken_[qRound(place.top())];
    const auto other = std::ranges::find_if(line, [&](const QRectF& each) { return each.intersects(place); });
    return other == line.end() ? nullptr : &*other;
}

}  // namespace gclab::ui
