#include <algorithm>
#include <array>

#include "ui/charts/wording.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/panels.h"
#include "ui/scenes/prose.h"

namespace gclab::ui {
namespace {

QString verdictOn(const Stage& stage, const ObjectState& object) {
    if (!stage.revealsGarbage)
        return {};
    const auto refersToIt = [&](const ObjectState& other) {
        return std::ranges::any_of(other.parts, [&](const ObjectPart& part) {
            return part.role == ObjectPart::Role::Referent && part.value.target == object.id;
        });
    };
    if (stage.showsAsGarbage(object.id)) {
        const auto reference = std::ranges::find_if(stage.moment.objects, refersToIt);
        return reference == stage.moment.objects.end()
                   ? "Garbage: no strong path from a root."
                   : "No strong path, but " + stage.nameOf(reference->id) + " refers to it.";
    }
    return "Kept alive by `" + textOf(expressionFor(stage.path)) + '`';
}

/// What the collector has noted of it.
QString collectorNotesOn(const Stage& stage, const ObjectState& object) {
    QStringList notes;
    if (stage.moment.tracing)
        notes << std::array{"white", "grey", "black"}[static_cast<std::size_t>(object.colour)];
    if (object.count)
        notes << "count " + QString::number(*object.count);
    if (object.age)
        notes << "age " + QString::number(*object.age);
    if (object.pinning != Pinning::None)
        notes << (object.pinning == Pinning::Pinned ? "pinned" : "cemented");
    if (object.original)
        notes << "copied from " + addressText(*object.original);
    if (object.destination)
        notes << (object.destination == object.address ? "" : "going ") + destinationText(object);
    return notes.join(", ");
}

QString descriptorOf(const Stage& stage, const ObjectState& object) {
    const std::vector<TypeDescription>& types = stage.replay->description().types;
    const auto type = std::ranges::find_if(types, [&](const TypeDescription& each) {
        return each.name == object.type || each.name.ends_with('.' + object.type);
    });
    if (type == types.end())
        return {};
    QStringList offsets;
    for (const Bytes offset : type->referenceOffsets)
        offsets << '+' + QString::number(offset.count());
    const QString where = type->elementSize > 0_B ? " of each element" : "";
    return capitalised(textOf(type->descriptor)) + ": " +
           (offsets.isEmpty() ? "no references" : "references at " + offsets.join(", ") + where);
}

void drawPartRow(Sketch& sketch, const Stage& stage, QRectF line, const ObjectPart& part,
                 ObjectSpots& spots) {
    constexpr Lettering small{Face::Body, 0.88};
    const Theme& theme = sketch.theme();
    const QColor ink = isField(part) ? theme.text : theme.muted;
    sketch.canvas().fill(QRectF{line.topLeft(), QSizeF{line.width(), 1}}, theme.grid);
    sketch.label(sliceLeft(line, sketch.em(2.3)), '+' + QString::number(part.offset.count()), small,
                 theme.muted);
    sketch.label(sliceLeft(line, line.width() * 0.38), textOf(part.name), small, ink);
    if (part.value.target != ObjectId::None)
        spots.push_back({line.toRect(), part.value.target});
    if (part.value.address)
        sketch.run(line, addressText(*part.value.address), small, theme.muted);
    sketch.label(line, stage.textFor(part.value), small, ink);
}

}  // namespace

ObjectSpots drawSelectionOf(Sketch& sketch, const Stage& stage, QRect area) {
    const Theme& theme = sketch.theme();
    const ObjectState* object = stage.moment.find(stage.selected);
    if (!object) {
        sketch.canvas().notice(area,
                               stage.selected == ObjectId::None
                                   ? "Click an object to see its fields, and what keeps it alive."
                                   : stage.nameOf(stage.selected) + " is not in the heap at this step.");
        return {};
    }
    const int pitch = qRound(sketch.em(1.35));
    QRectF title = takeTop(area, qRound(sketch.em(1.7)));
    sketch.run(title, stage.nameOf(object->id), {Face::Title, 1.05}, theme.text);
    sketch.label(title, textOf(object->size) + " at " + addressText(object->address), {Face::Body, 0.9},
                 theme.muted);
    if (const QString verdict = verdictOn(stage, *object); !verdict.isEmpty()) {
        const bool isLong = sketch.widthOf(verdict, {}) > area.width();
        drawSentenceText(sketch.canvas(), takeTop(area, qRound(sketch.em(isLong ? 2.6 : 1.5))), verdict,
                         0.95);
    }
    if (const QString notes = collectorNotesOn(stage, *object); !notes.isEmpty())
        sketch.label(takeTop(area, pitch), capitalised(notes), {Face::Body, 0.9}, theme.text);
    takeTop(area, pitch / 5);

    const QString descriptor = descriptorOf(stage, *object);
    const int descriptorHeight =
        std::min(2 * pitch, sketch.canvas().heightOf(descriptor, Face::Small, area.width()));
    const auto rows = static_cast<std::size_t>(std::max(0, (area.height() - descriptorHeight) / pitch));
    const std::size_t shown =
        object->parts.size() <= rows ? object->parts.size() : std::max<std::size_t>(rows, 1) - 1;
    ObjectSpots spots;
    for (const ObjectPart& part : std::span{object->parts}.first(shown))
        drawPartRow(sketch, stage, takeTop(area, pitch), part, spots);
    if (shown < rows && shown < object->parts.size())
        sketch.label(takeTop(area, pitch), "… " + countText(object->parts.size() - shown) + " more",
                     {Face::Body, 0.88}, theme.muted);
    if (area.height() >= descriptorHeight)
        sketch.canvas().paragraph(area, printable(descriptor), Face::Small, theme.muted);
    return spots;
}

}  // namespace gclab::ui
