#include "ui/scenes/marks.h"

#include <QPainterPath>
#include <algorithm>
#include <functional>

namespace gclab::ui {
namespace {

constexpr Lettering chipLettering{Face::Title, 0.88};

struct KeyEntry {
    bool isOnShow = false;
    const char* label = "";
    const char* explanation = "";
    std::function<void(const QRectF&)> draw;
};

bool hasStretches(const Moment& moment, RangeKind kind) {
    return std::ranges::any_of(moment.stretches, [kind](const Moment::Stretches& list) {
        return list.kind == kind && !list.stretches.empty();
    });
}

bool holdsWeakly(const ObjectState& object) {
    return std::ranges::any_of(object.parts, [](const ObjectPart& part) {
        return part.role == ObjectPart::Role::Referent && part.value.target != ObjectId::None;
    });
}

void drawKeyEntries(Sketch& sketch, QRect area, const std::vector<KeyEntry>& entries) {
    constexpr Lettering lettering{Face::Body, 0.82};
    const double pitch = std::min<double>(area.height(), sketch.em(1.4));
    QRectF line{area.topLeft(), QSizeF{static_cast<double>(area.width()), pitch}};
    for (const KeyEntry& entry : entries) {
        if (!entry.isOnShow)
            continue;
        const double width = sketch.em(1.75) + sketch.widthOf(entry.label, lettering);
        if (width > line.width() && line.bottom() + pitch <= area.bottom() + 2)
            line = {QPointF{static_cast<double>(area.left()), line.bottom()},
                    QSizeF{1.0 * area.width(), pitch}};
        if (width > line.width())
            continue;
        const QRectF place = sliceLeft(line, sketch.em(1.75));
        entry.draw(snapped({place.left() + sketch.em(0.2), place.center().y() - sketch.em(0.4),
                            sketch.em(1.1), sketch.em(0.8)}));
        const QRectF words = sketch.run(line, entry.label, lettering, sketch.theme().muted, 0.75);
        sketch.canvas().hint(place.united(words).toRect(), [&] { return QString{entry.explanation}; });
    }
}

}  // namespace

Marks::Marks(Sketch& sketch, const Stage& stage)
    : sketch_{sketch},
      stage_{stage},
      spaces_{sketch.theme().spaceColours(stage.replay->description().terms)} {}

QColor Marks::colourOf(Emphasis emphasis) const {
    const Theme& theme = sketch_.theme();
    return std::array{theme.muted, theme.accent, theme.worse}[static_cast<std::size_t>(emphasis)];
}

Coat Marks::plainCoat() const {
    const Theme& theme = sketch_.theme();
    return {theme.chrome, theme.text, theme.muted, theme.tint(theme.muted, 0.7)};
}

// The sentences say "white", "grey" and "black", so that is what they are, in the dark theme too.
Coat Marks::coatOf(Colour colour) const {
    const QColor outline = sketch_.theme().muted;
    switch (colour) {
        case Colour::White: return {Qt::white, 0x161616, 0x585858, outline};
        case Colour::Grey: return {0xA4A4A4, Qt::black, 0x242424, outline};
        case Colour::Black: break;
    }
    return {0x080808, Qt::white, 0xC4C4C4, outline};
}

Coat Marks::coatOf(const ObjectState& object) const {
    const Theme& theme = sketch_.theme();
    const bool isGarbage = stage_.showsAsGarbage(object.id);
    Coat coat = plainCoat();
    if (stage_.moment.tracing) {
        coat = coatOf(object.colour);
    } else if (isGarbage) {
        coat = {theme.surface, theme.muted, theme.muted, theme.muted};
    } else if (const Moment::Area* area = areaAt(stage_.moment, object.address)) {
        coat.fill = theme.tint(spaces_[area->space], 0.24);
        coat.faint = theme.tint(theme.text, 0.75);
        coat.outline = theme.grey ? theme.text : spaces_[area->space];
    }
    coat.dashed = isGarbage;
    return coat;
}

Coat Marks::freedCoat() const {
    const Theme& theme = sketch_.theme();
    const double strength = 1 - 0.35 * stage_.progress;
    return {theme.tint(theme.muted, 0.3 * (1 - stage_.progress)), theme.tint(theme.muted, strength),
            theme.tint(theme.muted, strength * 0.8), theme.tint(theme.muted, strength * 0.6), true};
}

void Marks::body(const QRectF& place, double radius, const Coat& coat) {
    // A pen of one pixel is many times quicker than any other, so only large dashes are heavier.
    QPen pen{coat.outline, coat.dashed && radius > 0 ? sketch_.em(0.12) : 1, Qt::SolidLine, Qt::FlatCap};
    if (!coat.dashed) {
        sketch_.box(place, radius, coat.fill, pen);
        return;
    }
    pen.setDashPattern({3, 2.2});
    // The fill stops short, so that the dashes show against the page whatever the coat.
    sketch_.box(grown(place, -pen.widthF()), radius * 0.7, coat.fill);
    sketch_.box(place, radius, {}, pen);
}

void Marks::emphasise(const QRectF& place, ObjectId object) {
    if (object == ObjectId::None)
        return;
    if (object == stage_.step.object)
        ring(place);
    if (object == stage_.selected)
        brackets(place);
}

void Marks::ring(const QRectF& place) {
    sketch_.box(grown(place, sketch_.em(0.3)), sketch_.em(0.48), {},
                QPen{colourOf(Emphasis::Focus), sketch_.em(0.2)});
}

void Marks::brackets(const QRectF& place) {
    const QRectF frame = grown(place, std::min(sketch_.em(0.45), place.height() / 4));
    const double arm = std::min({sketch_.em(0.8), frame.height() / 3, frame.width() / 3});
    QPainterPath path;
    for (const QPointF corner :
         {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        path.moveTo(corner + QPointF{corner.x() < frame.center().x() ? arm : -arm, 0});
        path.lineTo(corner);
        path.lineTo(corner + QPointF{0, corner.y() < frame.center().y() ? arm : -arm});
    }
    sketch_.stroke(
        path, {colourOf(Emphasis::Selected), sketch_.em(0.18), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
}

void Marks::crossOut(const QRectF& place) {
    const QPen pen{sketch_.theme().tint(colourOf(Emphasis::Focus), 0.3 + 0.45 * stage_.progress), 1};
    const QRectF inside = grown(place, -2);
    sketch_.line(inside.topLeft(), inside.bottomRight(), pen);
    sketch_.line(inside.bottomLeft(), inside.topRight(), pen);
}

void Marks::pin(QPointF centre, double size, Pinning pinning) {
    if (pinning == Pinning::None)
        return;
    const Theme& theme = sketch_.theme();
    const bool cemented = pinning == Pinning::Cemented;
    const Shape shape = cemented ? Shape::Square : Shape::Diamond;
    sketch_.canvas().marker(centre, size * 1.3, shape, cemented ? theme.surface : theme.text);
    sketch_.canvas().marker(centre, size, shape, cemented ? theme.cemented : theme.pinned);
}

void Marks::badge(const QRectF& place, const QString& text, double size) {
    const Theme& theme = sketch_.theme();
    sketch_.box(place, size < 0.7 ? 0 : place.height() / 2, theme.surface, QPen{theme.muted, 1});
    sketch_.label(place, text, {Face::Title, size}, theme.text, Qt::AlignHCenter);
}

void Marks::freeBlock(const QRectF& place) {
    const Theme& theme = sketch_.theme();
    sketch_.hatch(place, theme.tint(theme.muted, 0.4));
    sketch_.box(place, 0, {}, QPen{theme.tint(theme.muted, 0.6), 1});
}

void Marks::cardBand(const QRectF& place, bool dirty) {
    const Theme& theme = sketch_.theme();
    if (dirty)
        sketch_.canvas().fill(place, theme.remembered);
    else
        sketch_.canvas().fill(QRectF{place.left(), place.top() + 1, place.width(), 1},
                              theme.tint(theme.muted, 0.6));
}

double Marks::chipWidth(const QString& text) {
    return sketch_.widthOf(text, chipLettering) + sketch_.em(0.9);
}

ObjectSpot Marks::chip(QRectF& line, ObjectId object, const QString& text) {
    const double spare = std::max(0.0, line.height() - sketch_.em(1.35)) / 2;
    const QRectF place = snapped(sliceLeft(line, chipWidth(text)).adjusted(0, spare, 0, -spare));
    const ObjectState* state = stage_.moment.find(object);
    const Coat coat = state ? coatOf(*state) : freedCoat();
    body(place, sketch_.em(0.3), coat);
    sketch_.label(place, text, chipLettering, coat.ink, Qt::AlignHCenter);
    emphasise(place, object);
    return {place.toRect(), object};
}

void Marks::drawKey(QRect area) {
    const Moment& moment = stage_.moment;
    const Theme& theme = sketch_.theme();
    const auto any = [&](const auto& test) { return std::ranges::any_of(moment.objects, test); };
    const auto swatch = [this](const Coat& coat) {
        return [this, coat](const QRectF& at) { body(at, 0, coat); };
    };
    const auto pinned = [&](Pinning how) {
        return any([how](const ObjectState& o) { return o.pinning == how; });
    };
    const auto pinMark = [this](Pinning how) {
        return [this, how](const QRectF& at) { pin(at.center(), at.height() * 0.8, how); };
    };
    const auto number = [this](const QRectF& at) { badge(grown(at, sketch_.em(0.1)), "1", 0.7); };
    const auto dashes = [&](const QRectF& at) {
        sketch_.line({at.left(), at.center().y()}, {at.right(), at.center().y()},
                     {theme.muted, 1, Qt::DashLine});
        sketch_.arrowhead({at.right() + 2, at.center().y()}, {1, 0}, sketch_.em(0.45), theme.muted);
    };
    drawKeyEntries(
        sketch_, area,
        {{moment.tracing, "white: unmarked", "The collector has not found it, or has finished with it.",
          swatch(coatOf(Colour::White))},
         {moment.tracing, "grey: to scan", "Found, but its fields are still to be followed.",
          swatch(coatOf(Colour::Grey))},
         {moment.tracing, "black: scanned", "Found, and its fields have been taken in hand.",
          swatch(coatOf(Colour::Black))},
         {any([&](const ObjectState& o) { return stage_.showsAsGarbage(o.id); }),
          any(holdsWeakly) ? "no strong path" : "garbage",
          "No chain of strong references leads to it from a root. The collector may not know that yet.",
          swatch({theme.surface, {}, {}, theme.muted, true})},
         {!stage_.freed.empty(), "freed", "This step has freed it.",
          [this](const QRectF& at) { crossOut(grown(at, 2)); }},
         {stage_.step.object != ObjectId::None, "this step", "What the sentence is about.",
          [this](const QRectF& at) { ring(grown(at, -sketch_.em(0.2))); }},
         {any([](const ObjectState& o) { return o.count.has_value(); }), "count",
          "How many references point at it.", number},
         {any([](const ObjectState& o) { return o.age.value_or(0) > 0; }), "age",
          "How many collections it has survived.", number},
         {pinned(Pinning::Pinned), "pinned", "It may not move.", pinMark(Pinning::Pinned)},
         {pinned(Pinning::Cemented), "cemented", "It stays pinned until the next full collection.",
          pinMark(Pinning::Cemented)},
         {hasStretches(moment, RangeKind::DirtyCard), "dirty card",
          "The program has stored a reference in this stretch of memory.",
          [this](const QRectF& at) { cardBand(at.adjusted(0, at.height() / 4, 0, -at.height() / 4), true); }},
         {any(holdsWeakly), "weak",
          "A soft, weak or phantom reference, which does not keep its target alive.", dashes},
         {hasStretches(moment, RangeKind::Free), "free block",
          "Memory on a free list, numbered in its order.", [this](const QRectF& at) { freeBlock(at); }},
         {moment.find(stage_.selected) != nullptr, "selected",
          "The selected object. Heavy arrows show the path that keeps it alive.",
          [this](const QRectF& at) { brackets(grown(at, -1)); }}});
}

}  // namespace gclab::ui
