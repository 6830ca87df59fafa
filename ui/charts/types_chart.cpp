#include <algorithm>

#include "core/analysis/memory_cells.h"
#include "core/analysis/range_counts.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/ranked_list.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QColor colourOf(Word word, const Theme& theme) {
    if (word == Word::Reference)
        return theme.accent;
    return theme.tint(theme.muted, word == Word::Header ? 0.8 : 0.25);
}

/// The object's words in a row. An array shows one element in brackets, and a very large type says how
/// many words each cell stands for.
void drawWords(Canvas& canvas, QRect place, const TypeDescription& type) {
    const int bracket = canvas.em(0.45);
    const QRect note = takeRight(place, canvas.em(2.4));
    const int room = place.width() - 2 * bracket;
    const ObjectWords words = wordsOf(type, std::max(3, room / 3));
    const auto cells = static_cast<int>(words.fixed.size() + words.element.size());
    const int pitch = std::min(place.height() / 2 + 1, room / std::max(1, cells));
    const int inset = place.height() / 4;

    const auto drawCells = [&](const std::vector<Word>& row) {
        for (const Word word : row)
            canvas.fill(takeLeft(place, pitch).adjusted(0, inset, -1, -inset),
                        colourOf(word, canvas.theme()));
    };
    drawCells(words.fixed);
    if (!words.element.empty()) {
        canvas.text(takeLeft(place, bracket), "[", Face::Small, canvas.theme().muted);
        drawCells(words.element);
        canvas.text(takeLeft(place, bracket), "]", Face::Small, canvas.theme().muted);
    }
    if (words.wordsPerCell > 1)
        canvas.text(place.united(note), " ×" + countText(words.wordsPerCell), Face::Small,
                    canvas.theme().muted);
}

QString sizeOf(const TypeDescription& type) {
    if (type.elementSize == Bytes{})
        return countText(type.size.count()) + " B";
    const QString each = type.elementSize == 1_B ? "" : countText(type.elementSize.count());
    return countText(type.size.count()) + " + " + each + "n B";
}

class TypesChart : public CountsChart {
    QString whyNoData(const Timeline& timeline) const override {
        return typesByBytes(timeline).empty() ? "The program has allocated nothing." : "";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 9; }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {
            {"header", colourOf(Word::Header, theme), "A word that every object has, for the runtime's use."},
            {"ref", colourOf(Word::Reference, theme),
             "A word that holds a reference. The type's descriptor tells the collector where these are."},
            {"data", colourOf(Word::Data, theme), "A word that the collector skips."}};
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const bool wide = area.width() >= canvas.em(50);
        const std::vector<Allocated> byType = RangeCounts{scene.timeline, scene.range}.allocatedByType();
        const auto drawRow = [&](QRect row, const Ranked& entry, double share) {
            const TypeDescription& type = scene.timeline.description().types[entry.index];
            const Allocated& allocated = byType[entry.index];
            canvas.hint(row, [&] { return describe(type, allocated); });
            (wide ? drawOnOneLine : drawOnTwoLines)(canvas, row, type, allocated, share);
        };
        const std::vector<Ranked> types = typesByBytes(byType);
        const int roomForEach = area.height() / std::max(1, static_cast<int>(types.size()));
        const int rowHeight = wide ? std::clamp(roomForEach, canvas.em(1.6), canvas.em(2.4)) : canvas.em(3);
        return {.scrollLimit = drawRankedList(canvas, area, rowHeight, types, scene.firstRow, drawRow)};
    }

    static void drawAmount(Canvas& canvas, QRect place, const TypeDescription& type,
                           const Allocated& allocated, double share) {
        const Theme& theme = canvas.theme();
        canvas.bar(place.adjusted(0, 1, 0, -1), share, theme.tint(theme.accent, 0.16));
        place.adjust(canvas.em(0.3), 0, -canvas.em(0.3), 0);
        canvas.text(takeRight(place, canvas.em(5)), textOf(allocated.bytes), Face::Body, theme.text,
                    Qt::AlignRight);
        canvas.text(place, textOf(type.name), Face::Body, theme.text);
    }

    static void drawOnOneLine(Canvas& canvas, QRect row, const TypeDescription& type,
                              const Allocated& allocated, double share) {
        const QColor& muted = canvas.theme().muted;
        drawAmount(canvas, takeLeft(row, row.width() * 3 / 10), type, allocated, share);
        canvas.text(takeLeft(row, canvas.em(7)), sizeOf(type), Face::Small, muted, Qt::AlignRight);
        takeLeft(row, canvas.em(1));
        canvas.text(takeLeft(row, canvas.em(11)), textOf(type.descriptor), Face::Small, muted);
        drawWords(canvas, row, type);
    }

    static void drawOnTwoLines(Canvas& canvas, QRect row, const TypeDescription& type,
                               const Allocated& allocated, double share) {
        drawAmount(canvas, takeTop(row, canvas.em(1.5)), type, allocated, share);
        row.adjust(canvas.em(0.3), 0, -canvas.em(0.3), -canvas.em(0.2));
        const QString shape = sizeOf(type) + ", " + textOf(type.descriptor);
        const int width = std::min(canvas.widthOf(shape, Face::Small), row.width() * 7 / 10);
        canvas.text(takeRight(row, width), shape, Face::Small, canvas.theme().muted, Qt::AlignRight);
        drawWords(canvas, row, type);
    }

    static QString describe(const TypeDescription& type, const Allocated& allocated) {
        return QString{"%1\n%2 in %3\nSize: %4\nDescriptor: %5\n%6 in each %7"}.arg(
            textOf(type.name), textOf(allocated.bytes), countOf(allocated.objects, "object"), sizeOf(type),
            textOf(type.descriptor), countOf(type.referenceOffsets.size(), "reference"),
            type.elementSize == Bytes{} ? "object" : "element");
    }
};

}  // namespace

std::unique_ptr<Chart> makeTypesChart() {
    return std::make_unique<TypesChart>();
}

}  // namespace gclab::ui
