#include "ui/scenes/graph_view.h"

#include <algorithm>
#include <cmath>

#include "ui/charts/wording.h"
#include "ui/scenes/arrow_router.h"
#include "ui/scenes/graph_records.h"

namespace gclab::ui {
namespace {

/// A line of the column of roots: a group's name, a variable, or a note of what is left out.
struct RootLine {
    QString caption;
    const Variable* variable = nullptr;
};

std::vector<RootLine> rootLinesOf(const Moment& moment, std::size_t most) {
    std::vector<RootLine> lines;
    for (const RootGroup& group : moment.roots) {
        const std::size_t start = lines.size();
        for (const Variable& variable : group.variables) {
            if (!variable.value.isReference)
                continue;
            if (lines.size() == start)
                lines.push_back({textOf(group.name)});
            lines.push_back({{}, &variable});
        }
    }
    if (lines.size() > most)
        std::erase_if(lines, [](const RootLine& line) {
            return line.variable != nullptr && line.variable->value.target == ObjectId::None;
        });
    if (lines.size() > most) {
        // The outermost and the innermost calls say most.
        const auto first = lines.begin() + static_cast<std::ptrdiff_t>(most / 2);
        const auto last = first + static_cast<std::ptrdiff_t>(lines.size() - most + 1);
        const auto hidden =
            std::count_if(first, last, [](const RootLine& line) { return line.variable != nullptr; });
        lines.insert(lines.erase(first, last), {"… " + countText(hidden) + " more"});
    }
    return lines;
}

/// One drawing of the graph.
class GraphPainter {
public:
    GraphPainter(Sketch& sketch, const Stage& stage, const GraphLayout& layout, const GraphRecords& graph)
        : sketch_{sketch},
          stage_{stage},
          layout_{layout},
          graph_{graph},
          marks_{sketch, stage},
          router_{layout, occupiedCells(), headLength()} {}

    ObjectSpots draw(QRect roots) {
        drawRoots(roots);
        for (const GraphRecord& record : graph_.records) {
            drawRecord(record);
            routeReferences(record);
        }
        std::ranges::stable_sort(arrows_, {}, &Arrow::emphasis);
        for (const Arrow& arrow : arrows_)
            drawArrow(arrow);
        for (const GraphRecord& record : graph_.records)
            drawBadges(record);
        return spots_;
    }

private:
    struct Arrow {
        ArrowCourse course;
        Emphasis emphasis = Emphasis::None;
        Qt::PenStyle style = Qt::SolidLine;
        bool isFaint = false;
    };

    bool isCrowded() const { return layout_.detail == GraphLayout::Detail::Numbers; }
    double unit(double multiple) const { return sketch_.em(multiple * layout_.scale); }
    double headLength() const { return unit(isCrowded() ? 0.45 : 0.6); }

    std::set<GridCell> occupiedCells() const {
        std::set<GridCell> cells;
        for (const GraphRecord& record : graph_.records)
            cells.insert(layout_.cells[record.tenant]);
        return cells;
    }

    std::size_t rowsOf(const GraphRecord& record) const {
        return std::min(record.fields.size(), layout_.fieldRows);
    }

    QRectF boxOf(const GraphRecord& record) const {
        QRectF box = layout_.placeOf(layout_.cells[record.tenant]);
        box.setHeight(layout_.titleHeight + static_cast<double>(rowsOf(record)) * layout_.fieldHeight);
        return box;
    }

    /// A field's row, or else the title's.
    QRectF rowOf(const GraphRecord& record, std::optional<std::size_t> field) const {
        const QRectF box = boxOf(record);
        if (!field || *field >= rowsOf(record))
            return {box.topLeft(), QSizeF{box.width(), layout_.titleHeight}};
        return {box.left(),
                box.top() + layout_.titleHeight + static_cast<double>(*field) * layout_.fieldHeight - 1,
                box.width(), layout_.fieldHeight};
    }

    ArrowEnd endAt(const GraphRecord& record, std::optional<std::size_t> field) const {
        return {layout_.cells[record.tenant], boxOf(record), rowOf(record, field).center().y()};
    }

    /// False if the target is not in the heap.
    bool addArrow(const ArrowEnd& from, ObjectId target, Arrow arrow) {
        const auto record = graph_.recordOf.find(target);
        if (record == graph_.recordOf.end())
            return false;
        arrow.course = router_.route(from, endAt(graph_.records[record->second], {}));
        arrows_.push_back(std::move(arrow));
        return true;
    }

    void drawRoots(QRect area) {
        const Theme& theme = sketch_.theme();
        sketch_.label(takeTop(area, qRound(sketch_.em(1.5))), "Roots", {Face::Title, 0.95}, theme.text);
        const auto most = static_cast<std::size_t>(std::max(2.0, area.height() / sketch_.em(1.15)));
        const std::vector<RootLine> lines = rootLinesOf(stage_.moment, most);
        if (lines.empty())
            sketch_.label(takeTop(area, qRound(sketch_.em(1.5))), "none", {Face::Body, 0.85}, theme.muted);
        const int pitch =
            std::min(qRound(sketch_.em(1.9)), area.height() / std::max(1, static_cast<int>(lines.size())));
        for (const RootLine& line : lines) {
            if (line.variable)
                drawRoot(takeTop(area, pitch).adjusted(0, 0, 0, -pitch / 5), *line.variable);
            else
                sketch_.label(takeTop(area, std::min(pitch, qRound(sketch_.em(1.4)))), line.caption,
                              {Face::Body, 0.82}, theme.muted);
        }
    }

    void drawRoot(const QRectF& box, const Variable& variable) {
        const Theme& theme = sketch_.theme();
        const Value& value = variable.value;
        const Emphasis emphasis = stage_.emphasisOf(ObjectId::None, variable.name, value.target);
        const QColor ink = variable.dead ? theme.tint(theme.muted, 0.8) : theme.text;
        const QPen outline = emphasis == Emphasis::None ? QPen{theme.tint(theme.muted, 0.55), 1,
                                                               variable.dead ? Qt::DotLine : Qt::SolidLine}
                                                        : QPen{marks_.colourOf(emphasis), sketch_.em(0.14)};
        sketch_.box(box, sketch_.em(0.25), variable.dead ? theme.surface : theme.chrome, outline);

        const bool points =
            addArrow({{-1, 0}, box, box.center().y()}, value.target,
                     {{}, emphasis, variable.dead ? Qt::DotLine : Qt::SolidLine, variable.dead});
        QRectF line = box.adjusted(sketch_.em(0.4), 0, -sketch_.em(0.4), 0);
        // The roots' arrows often cross, so each also says where it leads.
        const QString held = points ? "→" + numberOf(value.target) : stage_.textFor(value);
        const QString note = variable.dead ? "dead" : held;
        const double spare = line.width() - sketch_.widthOf(textOf(variable.name), {Face::Code, 0.92}) - 4;
        const double width =
            std::min(std::max(line.width() / 2, spare), sketch_.widthOf(note, {Face::Body, 0.75}));
        sketch_.label(sliceRight(line, width + 2), note, {Face::Body, 0.75}, theme.muted, Qt::AlignRight);
        sketch_.label(line, textOf(variable.name), {Face::Code, 0.92}, ink);
        sketch_.canvas().hint(box.toRect(), [&] {
            return textOf(variable.name) + (variable.dead ? " is never read again, so it is no longer a root."
                                                          : " holds " + stage_.textFor(value) + '.');
        });
        if (points)
            spots_.push_back({box.toRect(), value.target});
    }

    void drawRecord(const GraphRecord& record) {
        const QRectF box = boxOf(record);
        const double radius = isCrowded() ? 0 : unit(0.32);
        if (record.isGroup)
            marks_.body(box.translated(unit(0.25), unit(0.25)), radius, record.coat);
        marks_.body(box, radius, record.coat);
        const QRectF title = rowOf(record, {});
        if (isCrowded())
            sketch_.label(title, record.number, {Face::Body, 0.9 * layout_.scale}, record.coat.ink,
                          Qt::AlignHCenter);
        else
            drawTitle(record, title.adjusted(unit(0.4), 0, -unit(0.3), 0));
        if (rowsOf(record) > 0)
            sketch_.canvas().fill(QRectF{box.left() + 2, title.bottom() - 1, box.width() - 4, 1},
                                  sketch_.theme().tint(record.coat.outline, 0.6));
        for (std::size_t field = 0; field < rowsOf(record); ++field)
            drawField(record, field);
        if (record.isFreed)
            marks_.crossOut(box);
        if (record.isGroup)
            return;
        marks_.emphasise(box, record.object->id);
        sketch_.canvas().hint(box.toRect(), [&] { return stage_.describe(*record.object); });
        spots_.push_back({box.toRect(), record.object->id});
    }

    /// A long type is shortened, and never the number.
    void drawTitle(const GraphRecord& record, QRectF line) {
        const Lettering lettering{Face::Title, 0.95 * layout_.scale};
        if (record.isGroup || sketch_.fits(record.title, lettering, line.width())) {
            sketch_.label(line, record.title, lettering, record.coat.ink,
                          layout_.fieldRows > 0 ? Qt::AlignLeft : Qt::AlignHCenter);
            return;
        }
        sketch_.label(sliceRight(line, sketch_.widthOf(record.number, lettering)), record.number, lettering,
                      record.coat.ink);
        sketch_.label(line, textOf(record.object->type), lettering, record.coat.ink);
    }

    void drawField(const GraphRecord& record, std::size_t index) {
        const GraphRecord::Field& field = record.fields[index];
        const Lettering lettering{Face::Body, 0.85 * layout_.scale};
        const QRectF row = rowOf(record, index);
        Coat coat = record.coat;
        if (field.emphasis == Emphasis::Focus) {
            sketch_.box(row.adjusted(1, 0, -1, 0), unit(0.2), marks_.colourOf(field.emphasis),
                        QPen{sketch_.theme().surface, 1});
            coat.ink = coat.faint = sketch_.theme().surface;
        }
        QRectF line = row.adjusted(unit(0.4), 0, -unit(0.4), 0);
        const double name =
            std::min(sketch_.widthOf(field.name, lettering) + unit(0.3),
                     std::max(line.width() * 0.55, line.width() - sketch_.widthOf(field.text, lettering)));
        sketch_.label(sliceLeft(line, name), field.name, lettering, coat.faint);
        sketch_.label(line, field.text, lettering, field.text == "null" ? coat.faint : coat.ink,
                      Qt::AlignRight);
    }

    void routeReferences(const GraphRecord& record) {
        if (record.isFreed)
            return;
        const bool isFaint = !record.isGroup && record.coat.dashed;
        std::set<std::pair<std::optional<std::size_t>, std::size_t>> drawn;
        for (const GraphRecord::Reference& reference : record.references) {
            const ArrowEnd from = endAt(record, reference.field);
            const auto target = graph_.recordOf.find(reference.target);
            if (target == graph_.recordOf.end())
                drawDangling(from, isFaint);
            else if (drawn.insert({reference.field, target->second}).second ||
                     reference.emphasis != Emphasis::None)
                addArrow(from, reference.target,
                         {{}, reference.emphasis, reference.isWeak ? Qt::DashLine : Qt::SolidLine, isFaint});
        }
    }

    /// A stub that ends in a cross: its target has been freed. That does harm only in a live object.
    void drawDangling(const ArrowEnd& from, bool isHarmless) {
        const QPen pen =
            isHarmless ? QPen{sketch_.theme().muted, 1} : QPen{sketch_.theme().worse, unit(0.18)};
        const QPointF end{from.box.right() + layout_.gap.width() * 0.4, from.y};
        const double arm = unit(isHarmless ? 0.22 : 0.38);
        sketch_.line({from.box.right(), from.y}, end, pen);
        sketch_.line(end - QPointF{arm, arm}, end + QPointF{arm, arm}, pen);
        sketch_.line(end - QPointF{arm, -arm}, end + QPointF{arm, -arm}, pen);
    }

    void drawArrow(const Arrow& arrow) {
        // Any pen wider than a pixel costs ten times as much.
        constexpr std::size_t mostHeavyArrows = 40;
        const Theme& theme = sketch_.theme();
        const bool standsOut = arrow.emphasis != Emphasis::None;
        const QColor colour =
            standsOut ? marks_.colourOf(arrow.emphasis) : theme.tint(theme.text, arrow.isFaint ? 0.55 : 0.72);
        const double plain = arrows_.size() > mostHeavyArrows ? 1 : std::max(1.0, unit(0.1));
        const bool isHeavy =
            arrow.emphasis == Emphasis::Focus || (standsOut && stage_.path.size() <= mostHeavyArrows);
        sketch_.stroke(arrow.course.shaft,
                       {colour, isHeavy ? std::max(2.0, unit(0.2)) : plain, arrow.style, Qt::FlatCap});
        sketch_.arrowhead(arrow.course.tip, arrow.course.heading, headLength() * (standsOut ? 1.3 : 1),
                          colour);
        if (layout_.fieldRows > 0)
            sketch_.canvas().marker(arrow.course.shaft.elementAt(0), unit(0.48), Shape::Dot, colour);
    }

    void drawBadges(const GraphRecord& record) {
        if (record.isGroup || record.isFreed)
            return;
        const ObjectState& object = *record.object;
        const QRectF box = boxOf(record);
        const bool hasRoomForWords = layout_.detail == GraphLayout::Detail::Fields;
        const double size = (isCrowded() ? 0.6 : 0.76) * layout_.scale;
        const auto badge = [&](const QString& text, double y) {
            const QSizeF extent{sketch_.widthOf(text, {Face::Title, size}) + unit(isCrowded() ? 0.3 : 0.7),
                                std::max(9.0, sketch_.em(size * 1.4))};
            marks_.badge(
                snapped({QPointF{box.right() + unit(0.4) - extent.width(), y - extent.height() / 2}, extent}),
                text, size);
        };
        if (object.count)
            badge((hasRoomForWords ? "count " : "") + QString::number(*object.count), box.top() - unit(0.28));
        else if (object.age.value_or(0) > 0)
            badge((hasRoomForWords ? "age " : "") + QString::number(*object.age), box.top() - unit(0.28));
        if (hasRoomForWords && (object.destination || object.original))
            badge(object.destination ? destinationText(object) : "now " + addressText(object.address),
                  box.bottom() + unit(0.4));
        marks_.pin(box.topLeft(), unit(0.7), object.pinning);
    }

    Sketch& sketch_;
    const Stage& stage_;
    const GraphLayout& layout_;
    const GraphRecords& graph_;
    Marks marks_;
    ArrowRouter router_;
    std::vector<Arrow> arrows_;
    ObjectSpots spots_;
};

}  // namespace

int GraphView::heightWanted(const Sketch& sketch, const Stage& stage, int width) {
    const double columns = std::max(1.0, std::floor(width / sketch.em(7.5) - 1.2));
    const double rows =
        std::max(2.0, std::ceil(1.3 * static_cast<double>(stage.survey.mostAtOnce) / columns));
    const auto fields = static_cast<double>(std::min<std::size_t>(stage.survey.mostFields, 3));
    return qRound(sketch.em(std::max(11.0, 1 + rows * (3 + 1.2 * fields))));
}

ObjectSpots GraphView::draw(Sketch& sketch, const Stage& stage, QRect area) {
    const Survey& survey = stage.survey;
    const double em = sketch.em(1);
    if (area.width() < 8 * em || area.height() < 3 * em)
        return {};
    const double rootWidth = std::clamp(0.56 * static_cast<double>(survey.longestRoot) + 2.8, 5.0, 10.0) * em;
    const QRect roots = takeLeft(area, std::min(qRound(rootWidth), area.width() * 2 / 9));
    takeLeft(area, qRound(std::clamp(area.width() / 25.0, 1.4 * em, 2.6 * em)));
    const Marks marks{sketch, stage};

    if (needsGrouping(stage)) {
        sketch.label(takeTop(area, qRound(1.5 * em)),
                     "More than " + countOf(mostObjectsInGraph, "object") + ", so they are grouped by type",
                     {Face::Body, 0.9}, sketch.theme().muted);
        const GraphRecords graph = recordsOfTypes(stage, marks);
        const GraphLayout layout{tenantsOf(graph), {graph.records.size(), 3, 14, 14}, area, em};
        return GraphPainter{sketch, stage, layout, graph}.draw(roots);
    }
    if (!layout_ || room_ != area || em_ != em) {
        room_ = area;
        em_ = em;
        layout_.emplace(
            survey.tenants,
            RecordNeeds{survey.mostAtOnce, survey.mostFields, survey.longestName, survey.longestField}, room_,
            em);
    }
    const GraphRecords graph = recordsOfObjects(stage, marks, layout_->fieldRows);
    if (graph.records.empty())
        sketch.canvas().notice(area, "The heap is empty.");
    return GraphPainter{sketch, stage, *layout_, graph}.draw(roots);
}

}  // namespace gclab::ui
