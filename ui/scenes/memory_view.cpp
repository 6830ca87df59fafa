#include "ui/scenes/memory_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/memory_ruler.h"

namespace gclab::ui {
namespace {

using Pieces = std::vector<MemoryLayout::Piece>;

HeapOffset focusOf(const Stage& stage) {
    for (const ObjectId id : {stage.step.object, stage.selected}) {
        if (const ObjectState* object = stage.moment.find(id))
            return object->address;
    }
    return stage.freed.empty() ? stage.step.address.value_or(0_B) : stage.freed.front().address;
}

/// What the memory really holds.
QString storedText(const Value& value) {
    return value.address ? addressText(*value.address) : textOf(value.text);
}

QRectF widestOf(const Pieces& pieces) {
    return std::ranges::max(pieces, {}, [](const auto& piece) { return piece.place.width(); }).place;
}

/// One drawing of memory.
class MemoryPainter {
public:
    MemoryPainter(Sketch& sketch, const Stage& stage, QRect area)
        : sketch_{sketch},
          stage_{stage},
          theme_{sketch.theme()},
          area_{area},
          marks_{sketch, stage},
          layout_{
              MemoryLayout::fitting(stage.survey, stage.moment.areas, area, sketch.em(1), focusOf(stage))},
          ruler_{sketch, stage, layout_, area} {}

    ObjectSpots draw() {
        for (const MemoryLayout::Lot& lot : layout_.lots)
            drawLot(lot, true);
        drawCards();
        drawFreeBlocks();
        for (const ObjectState& object : stage_.freed)
            drawFreed(object);
        for (const ObjectState& object : stage_.moment.objects)
            drawOriginal(object);
        for (const ObjectState& object : stage_.moment.objects)
            drawObject(object);
        drawEmphasis();
        ruler_.drawPointers();
        ruler_.drawAddresses(marks_.colourOf(Emphasis::Focus));
        drawOmissions();
        return spots_;
    }

    void drawBlank() {
        for (const MemoryLayout::Lot& lot : layout_.lots)
            drawLot(lot, false);
        ruler_.numberWords();
    }

private:
    /// With a little air between neighbours, if they are large enough to spare it.
    static QRectF cellOf(const QRectF& place) {
        QRectF cell = snapped(place);
        cell.setWidth(
            std::max(1.0, cell.width() - std::clamp(std::floor(std::sqrt(cell.width() / 5)), 0.0, 2.0)));
        return cell;
    }

    void drawOmissions() {
        if (layout_.areasLeftOut + layout_.areasUnused == 0)
            return;
        sketch_.label(
            takeBottom(area_, qRound(sketch_.em(1.2))),
            layout_.areasLeftOut > 0
                ? "No room for " + countOf(layout_.areasLeftOut, "more area") + " of memory"
                : "Not shown: " + countOf(layout_.areasUnused, "area") + " that this run leaves empty",
            {Face::Body, 0.82}, theme_.muted);
    }

    void drawLot(const MemoryLayout::Lot& lot, bool withRemark) {
        const Moment::Area& area = *lot.area;
        const double size = layout_.detail == MemoryLayout::Detail::Strips ? 0.8 : 0.9;
        QRectF line = lot.title;
        sketch_.canvas().marker(sliceLeft(line, sketch_.em(0.95)).center() - QPointF{sketch_.em(0.15), 0},
                                sketch_.em(0.62), Shape::Swatch, marks_.spaceColour(area.space));
        sketch_.run(line, textOf(area.name), {Face::Title, size}, theme_.text, 0.4);
        const QString extent =
            (lot.shown.size < area.stretch.size ? "first " + textOf(lot.shown.size) + " of " : "") +
            textOf(area.stretch.size);
        if (withRemark && !area.remark.empty())
            sketch_.run(line, textOf(area.remark), {Face::Body, size}, theme_.text);
        if (sketch_.widthOf("· " + extent, {Face::Body, size}) <= line.width())
            sketch_.label(line, "· " + extent, {Face::Body, size}, theme_.muted);
        sketch_.canvas().hint(lot.title.toRect(), [&] {
            return textOf(area.name) + ": " + extent + " from " + addressText(area.stretch.start) + ". " +
                   textOf(area.remark);
        });

        const QColor ground = withRemark ? theme_.tint(marks_.spaceColour(area.space), 0.07) : theme_.surface;
        const QColor rule = withRemark ? theme_.border : theme_.tint(theme_.muted, 0.6);
        for (const MemoryLayout::Piece& row : layout_.piecesOf(lot.shown)) {
            sketch_.box(snapped(row.place), 0, ground, QPen{rule, 1});
            drawWordRules(row, rule);
        }
    }

    void drawWordRules(const MemoryLayout::Piece& piece, const QColor& colour) {
        const double width = layout_.byteWidth * static_cast<double>(stage_.survey.wordSize.count());
        if (width < sketch_.em(0.6))
            return;
        for (std::uint64_t word = 1; stage_.survey.wordSize * word < piece.stretch.size; ++word)
            sketch_.canvas().fill(snapped({piece.place.left() + static_cast<double>(word) * width - 1,
                                           piece.place.top() + 1, 1, piece.place.height() - 2}),
                                  colour);
    }

    void drawCards() {
        const std::optional<HeapStretch>& card = stage_.survey.card;
        const auto band = [&](HeapStretch stretch, bool dirty) {
            for (const MemoryLayout::Piece& piece : layout_.piecesOf(stretch))
                marks_.cardBand(snapped({piece.place.left() + 1, piece.place.bottom() + 1,
                                         std::max(1.0, piece.place.width() - 4), sketch_.em(0.33)}),
                                dirty);
        };
        for (const MemoryLayout::Lot& lot : layout_.lots) {
            if (!card || !stage_.survey.cardedSpaces.contains(lot.area->space) ||
                static_cast<double>(card->size.count()) * layout_.byteWidth < sketch_.em(1))
                continue;
            const std::uint64_t size = card->size.count();
            Bytes length{size - (lot.shown.start.count() + size - card->start.count() % size) % size};
            for (HeapOffset start = lot.shown.start; start < endOf(lot.shown);
                 start += std::exchange(length, card->size))
                band({start, std::min(length, endOf(lot.shown) - start)}, false);
        }
        for (const Moment::Stretches& list : stage_.moment.stretches) {
            for (const HeapStretch& stretch : list.stretches) {
                if (list.kind == RangeKind::DirtyCard)
                    band(stretch, true);
            }
        }
    }

    void drawFreeBlocks() {
        for (const Moment::Stretches& list : stage_.moment.stretches) {
            for (std::size_t index = 0; list.kind == RangeKind::Free && index < list.stretches.size();
                 ++index) {
                const HeapStretch block = list.stretches[index];
                const Pieces pieces = layout_.piecesOf(block);
                for (const MemoryLayout::Piece& piece : pieces)
                    marks_.freeBlock(cellOf(piece.place));
                const QString order = '#' + QString::number(index + 1);
                if (!pieces.empty())
                    drawCaption(widestOf(pieces),
                                {"free " + order + ", " + textOf(block.size), "free " + order, order},
                                theme_.muted, theme_.surface);
            }
        }
    }

    /// The first of the wordings that fits, in the middle.
    void drawCaption(const QRectF& place, const QStringList& wordings, const QColor& ink,
                     const QColor& ground = {}, Face face = Face::Body) {
        if (layout_.detail == MemoryLayout::Detail::Strips && place.width() < sketch_.em(1.1))
            return;
        const Lettering lettering{face, std::min(0.88, 0.85 * layout_.cellHeight / sketch_.em(1))};
        const auto wording = std::ranges::find_if(wordings, [&](const QString& text) {
            // Only the last resort is squeezed hard.
            return sketch_.fits(text, lettering,
                                (place.width() - 3) * (&text == &wordings.back() ? 1 : 0.88));
        });
        if (wording == wordings.end())
            return;
        if (ground.isValid()) {
            QRectF plate{0, 0,
                         std::min(place.width() - 3, sketch_.widthOf(*wording, lettering) + sketch_.em(0.6)),
                         std::min(place.height() - 2, sketch_.em(1.15))};
            plate.moveCenter(place.center());
            sketch_.canvas().fill(snapped(plate), ground);
        }
        sketch_.label(place.adjusted(1, 0, -2, 0), *wording, lettering, ink, Qt::AlignHCenter);
    }

    void drawFreed(const ObjectState& object) {
        const Coat coat = marks_.freedCoat();
        const Pieces pieces = layout_.piecesOf({object.address, object.size});
        for (const MemoryLayout::Piece& piece : pieces) {
            marks_.body(cellOf(piece.place), 0, coat);
            marks_.crossOut(cellOf(piece.place));
        }
        if (!pieces.empty())
            drawCaption(widestOf(pieces), {stage_.nameOf(object.id), numberOf(object.id)}, coat.ink,
                        coat.fill);
    }

    void drawOriginal(const ObjectState& object) {
        const Pieces pieces = object.original ? layout_.piecesOf({*object.original, object.size}) : Pieces{};
        for (const MemoryLayout::Piece& piece : pieces) {
            sketch_.box(cellOf(piece.place), 0, theme_.surface, QPen{theme_.muted, 1, Qt::DotLine});
            spots_.push_back({piece.place.toRect(), object.id});
        }
        const QString name = pieces.empty() ? "" : stage_.nameOf(object.id);
        const QString forward = pieces.empty() ? "" : "→ " + addressText(object.address);
        if (!pieces.empty())
            drawCaption(widestOf(pieces), {name + " forwards " + forward, name + ' ' + forward, forward, "→"},
                        theme_.muted);
    }

    /// How far the object still is from its place.
    QPointF lagOf(const ObjectState& object) const {
        const ObjectState* earlier = stage_.progress < 1 ? stage_.before.find(object.id) : nullptr;
        if (!earlier || earlier->address == object.address)
            return {};
        const std::optional<QPointF> from = layout_.pointOf(earlier->address);
        const std::optional<QPointF> to = layout_.pointOf(object.address);
        return from && to ? (*from - *to) * (1 - stage_.progress) : QPointF{};
    }

    Pieces piecesOf(const ObjectState& object, Bytes offset, Bytes size) const {
        Pieces pieces = layout_.piecesOf({object.address + offset, size});
        const QPointF lag = lagOf(object);
        for (MemoryLayout::Piece& piece : pieces)
            piece.place.translate(lag);
        return pieces;
    }

    void drawObject(const ObjectState& object) {
        const Pieces pieces = piecesOf(object, 0_B, object.size);
        if (pieces.empty())
            return;
        const Coat coat = marks_.coatOf(object);
        for (const MemoryLayout::Piece& piece : pieces) {
            const QRectF cell = cellOf(piece.place);
            if (cell.width() < 5)
                sketch_.canvas().fill(cell, stage_.moment.tracing || coat.dashed ? coat.fill : coat.outline);
            else
                marks_.body(cell, 0, coat);
            sketch_.canvas().hint(cell.toRect(), [&] { return stage_.describe(object); });
            spots_.push_back({cell.toRect(), object.id});
        }
        if (layout_.showsWords())
            drawParts(object, coat);
        else
            drawCaption(widestOf(pieces), blockWordings(object, widestOf(pieces).width()), coat.ink);
        marks_.pin(pieces.back().place.topRight() + QPointF{-sketch_.em(0.4), 0}, sketch_.em(0.55),
                   object.pinning);
    }

    QStringList blockWordings(const ObjectState& object, double width) const {
        // By the longest name and number, so that blocks of one size are labelled alike.
        if (width <
            sketch_.em(0.5) * static_cast<double>(numberOf(stage_.moment.objects.back().id).size()) + 4)
            return {};
        if (width < sketch_.em(0.55) * std::min(7.0, static_cast<double>(stage_.survey.longestName)))
            return {numberOf(object.id)};
        QString stored;
        for (const ObjectPart& part : object.parts) {
            if (part.value.isReference && stored.size() < 40)
                stored += " | " + storedText(part.value);
        }
        const QString name = stage_.nameOf(object.id);
        return {name + stored, name, numberOf(object.id)};
    }

    void drawParts(const ObjectState& object, const Coat& coat) {
        const auto body = std::ranges::find_if(
            object.parts, [](const ObjectPart& part) { return part.role != ObjectPart::Role::Header; });
        const auto header = std::ranges::subrange(object.parts.begin(), body);
        const Bytes headerSize = header.empty() ? 0_B : header.back().offset + header.back().size;
        const QString note = object.count                 ? "count " + QString::number(*object.count)
                             : object.age.value_or(0) > 0 ? "age " + QString::number(*object.age)
                                                          : "header";
        if (const Pieces pieces = piecesOf(object, 0_B, headerSize); !pieces.empty())
            drawWord(widestOf(pieces), note,
                     {stage_.nameOf(object.id), textOf(object.type).left(5) + "… " + numberOf(object.id),
                      numberOf(object.id)},
                     coat, Face::Title);

        for (const ObjectPart& part : std::ranges::subrange(body, object.parts.end())) {
            const Pieces pieces = piecesOf(object, part.offset, part.size);
            // A row of bytes would be a blur.
            if (pieces.empty() || (part.name.starts_with('[') && widestOf(pieces).width() < sketch_.em(1)))
                continue;
            const QRectF place = snapped(widestOf(pieces));
            for (const double x : {place.left(), place.right()})
                sketch_.canvas().fill(QRectF{x - 1, place.top() + 2, 1, place.height() - 4},
                                      theme_.tint(coat.outline, 0.7));
            Coat own = coat;
            if (stage_.emphasisOf(object.id, part.name, part.value.target) == Emphasis::Focus) {
                sketch_.box(cellOf(place), 0, marks_.colourOf(Emphasis::Focus), QPen{theme_.surface, 1});
                own.ink = own.faint = theme_.surface;
            }
            drawWord(place, textOf(part.name), {storedText(part.value)}, own, Face::Body);
        }
    }

    void drawWord(QRectF place, const QString& name, const QStringList& wordings, const Coat& coat,
                  Face face) {
        if (layout_.detail == MemoryLayout::Detail::NamedWords) {
            const QRectF top{place.left() + 1, place.top() + 1, place.width() - 3, place.height() * 0.42};
            if (place.width() > sketch_.em(2))
                sketch_.label(top, name, {Face::Body, 0.72}, coat.faint, Qt::AlignHCenter);
            place.setTop(top.bottom() - 2);
        }
        if (wordings.size() > 1)
            drawCaption(place, wordings, coat.ink, {}, face);
        else
            sketch_.label(place.adjusted(1, 0, -2, 0), wordings.front(), {face, 0.88}, coat.ink,
                          Qt::AlignHCenter);
    }

    void drawEmphasis() {
        const Step& step = stage_.step;
        if (step.object == ObjectId::None && step.address && step.size > 0_B) {
            for (const MemoryLayout::Piece& piece : layout_.piecesOf({*step.address, step.size}))
                marks_.ring(grown(cellOf(piece.place), -1));
        }
        const auto emphasise = [this](const ObjectState& object) {
            for (const MemoryLayout::Piece& piece : piecesOf(object, 0_B, object.size))
                marks_.emphasise(
                    grown(cellOf(piece.place), -std::min(sketch_.em(0.12), piece.place.width() / 4)),
                    object.id);
        };
        for (const ObjectId id : {stage_.selected, step.object}) {
            if (const ObjectState* object = stage_.moment.find(id))
                emphasise(*object);
        }
        if (const auto freed = std::ranges::find(stage_.freed, step.object, &ObjectState::id);
            freed != stage_.freed.end())
            emphasise(*freed);
        const ObjectState* object = stage_.moment.find(step.object);
        if (!object)
            return;
        if (const HeapOffset other = object->original.value_or(object->destination.value_or(object->address));
            other != object->address) {
            for (const MemoryLayout::Piece& piece : layout_.piecesOf({other, object->size}))
                sketch_.box(cellOf(piece.place), 0, {},
                            QPen{marks_.colourOf(Emphasis::Focus), sketch_.em(0.15), Qt::DotLine});
        }
    }

    Sketch& sketch_;
    const Stage& stage_;
    const Theme& theme_;
    QRect area_;
    Marks marks_;
    MemoryLayout layout_;
    MemoryRuler ruler_;
    ObjectSpots spots_;
};

}  // namespace

ObjectSpots drawMemoryOf(Sketch& sketch, const Stage& stage, QRect area) {
    return MemoryPainter{sketch, stage, area}.draw();
}

void drawBlankMemoryOf(Sketch& sketch, const Stage& stage, QRect area) {
    MemoryPainter{sketch, stage, area}.drawBlank();
}

int heightOfMemory(const Sketch& sketch, const Stage& stage, QSize room) {
    return qCeil(
        MemoryLayout::fitting(stage.survey, stage.survey.mostAreas, {{}, room}, sketch.em(1)).height);
}

}  // namespace gclab::ui
