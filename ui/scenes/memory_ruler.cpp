#include "ui/scenes/memory_ruler.h"

#include <algorithm>

#include "ui/charts/wording.h"

namespace gclab::ui {

void MemoryRuler::drawPointers() {
    std::map<std::pair<HeapOffset, bool>, QStringList> names;
    for (const Moment::Pointer& pointer : stage_.moment.pointers)
        names[{pointer.address, endsItsArea(pointer)}] << textOf(pointer.name);
    for (const auto& [place, list] : names) {
        const auto [address, endsArea] = place;
        if (const std::optional<QPointF> at = layout_.pointOf(address, endsArea))
            flag(*at, list.join(", ") + (layout_.showsWords() ? ' ' + addressText(address) : ""));
    }
}

void MemoryRuler::drawAddresses(const QColor& focus) {
    const Theme& theme = sketch_.theme();
    const auto noteObject = [&](const ObjectState& object, const QColor& colour) {
        note(object.address, object.destination ? ' ' + destinationText(object) : "", colour);
        if (object.original)
            note(*object.original, {}, theme.muted);
    };
    if (const ObjectState* object = stage_.moment.find(stage_.step.object))
        noteObject(*object, focus);
    if (static_cast<double>(stage_.survey.usualSize.count()) * layout_.byteWidth >= sketch_.em(2.8)) {
        for (const ObjectState& object : stage_.moment.objects)
            noteObject(object, theme.text);
    }
    numberWords();
}

void MemoryRuler::numberWords() {
    if (layout_.rulerHeight == 0)
        return;
    const Theme& theme = sketch_.theme();
    Bytes stride = 8_B;
    while (static_cast<double>(stride.count()) * layout_.byteWidth < sketch_.em(4))
        stride = stride == 8_B ? std::clamp(stage_.survey.usualSize, 16_B, 64_B) : stride * 2;
    for (const MemoryLayout::Lot& lot : layout_.lots) {
        for (const MemoryLayout::Piece& row : layout_.piecesOf(lot.shown)) {
            for (HeapOffset address = row.stretch.start; address < endOf(row.stretch); address += stride)
                note(address, {}, theme.tint(theme.muted, 0.8));
        }
    }
}

// The end of a full area is also the start of the next. A pointer that is named after an area belongs to it.
// Any other is at the end of what has been filled, except in a pause, when copying starts in an empty area.
bool MemoryRuler::endsItsArea(const Moment::Pointer& pointer) const {
    const Moment& moment = stage_.moment;
    const HeapOffset address = pointer.address;
    const auto named = std::ranges::find_if(
        moment.areas, [&](const Moment::Area& area) { return pointer.name.starts_with(area.name + ' '); });
    if (named != moment.areas.end())
        return address == endOf(named->stretch);
    const auto any = [&](const auto& test) { return std::ranges::any_of(moment.objects, test); };
    const Moment::Area* next = areaAt(moment, address);
    return next != nullptr && next->stretch.start == address && stage_.step.pause == 0 &&
           any([&](const ObjectState& object) { return object.address + object.size == address; }) &&
           !any([&](const ObjectState& object) { return object.address == address; });
}

void MemoryRuler::flag(QPointF at, const QString& text) {
    constexpr Lettering lettering{Face::Title, 0.78};
    const Theme& theme = sketch_.theme();
    const double tip = sketch_.em(0.45);
    sketch_.line(at, at + QPointF{0, layout_.cellHeight},
                 {theme.accent, sketch_.em(0.15), Qt::SolidLine, Qt::FlatCap});
    if (layout_.rulerHeight == 0)
        return;
    QRectF place = placeAt(at - QPointF{tip * 0.6, 0}, sketch_.widthOf(text, lettering) + sketch_.em(0.7));
    const bool goesLeft = at.x() > room_.center().x();
    while (const QRectF* other = obstacleTo(place))
        place.moveLeft(goesLeft ? other->left() - place.width() - 2 : other->right() + 2);
    taken_[qRound(place.top())].push_back(place);
    sketch_.arrowhead(at + QPointF{0, tip * 0.8}, {0, 1}, tip * 1.4, theme.accent);
    sketch_.pill(snapped(place), text, lettering, theme.surface, theme.accent);
}

void MemoryRuler::note(HeapOffset address, const QString& more, const QColor& colour) {
    constexpr Lettering lettering{Face::Body, 0.76};
    const std::vector<MemoryLayout::Piece> cell = layout_.piecesOf({address, 1_B});
    if (layout_.rulerHeight == 0 || cell.empty())
        return;
    const QString text = addressText(address) + more;
    const QPointF at = cell.front().place.topLeft();
    const QRectF place = placeAt(at, sketch_.widthOf(text, lettering) + sketch_.em(0.35));
    if (place.left() < at.x() - 1 || obstacleTo(place))
        return;
    taken_[qRound(place.top())].push_back(place);
    sketch_.label(place.adjusted(1, -1, 0, -1), text, lettering, colour);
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
