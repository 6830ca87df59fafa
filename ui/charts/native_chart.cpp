#include <algorithm>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/ranked_list.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A row for each type and length of array.
class NativeChart : public Chart {
    QString whyEmpty(const Timeline& timeline) const override {
        return timeline.latest().nativeAccesses.empty() ? "No array has been lent to native code." : "";
    }

    double heightWanted(const Timeline& timeline) const override {
        return std::clamp(2.6 + 1.3 * static_cast<double>(timeline.latest().nativeAccesses.size()), 5.5,
                          18.5);
    }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {
            {"copied", theme.accent, "Native code got a copy, which costs by the byte."},
            {"pinned", theme.pinned, "Native code got the array itself, which could not move meanwhile."}};
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const Theme& theme = canvas.theme();
        const std::vector<Ranked> costs = nativeAccessCosts(scene.timeline);
        const bool wide = area.width() >= canvas.em(40);
        int nameWidth = 0;
        for (const Ranked& cost : costs)
            nameWidth =
                std::max(nameWidth, canvas.widthOf(nameOfCase(scene.timeline, cost.index), Face::Body));

        const auto drawRow = [&](QRect row, const Ranked& cost, double share) {
            const NativeAccesses& accesses = scene.timeline.latest().nativeAccesses[cost.index];
            const QString name = nameOfCase(scene.timeline, cost.index);
            canvas.hint(row, [&] { return describe(name, accesses); });
            canvas.text(takeLeft(row, nameWidth + canvas.em(0.7)), name, Face::Body, theme.text);
            if (wide) {
                canvas.text(takeLeft(row, canvas.em(4.4)), textOf(sizeOfCase(scene.timeline, accesses)),
                            Face::Small, theme.muted, Qt::AlignRight);
                takeLeft(row, canvas.em(1));
            }
            drawCost(canvas, row, accesses, ModelTime{cost.amount}, share, wide);
        };
        const int rowHeight =
            std::clamp(area.height() / static_cast<int>(costs.size()), canvas.em(1.25), canvas.em(2.4));
        return {.scrollLimit = drawRankedList(canvas, area, rowHeight, costs, scene.firstRow, drawRow)};
    }

    /// The bar is split as the accesses were, and the figure follows its end.
    static void drawCost(Canvas& canvas, QRect row, const NativeAccesses& accesses, ModelTime cost,
                         double share, bool wide) {
        const Theme& theme = canvas.theme();
        const int room = row.width() - canvas.em(wide ? 11 : 4.6);
        const int inset = row.height() / 6;
        const QRect bar = takeLeft(row, std::max(3, qRound(room * share))).adjusted(0, inset, 0, -inset);
        canvas.fill(bar, theme.pinned);
        const auto count = static_cast<double>(std::max<std::uint64_t>(accesses.copies + accesses.pins, 1));
        canvas.bar(bar, static_cast<double>(accesses.copies) / count, theme.accent);
        takeLeft(row, canvas.em(0.5));
        canvas.text(takeLeft(row, canvas.widthOf(textOf(cost), Face::Body) + canvas.em(0.5)), textOf(cost),
                    Face::Body, theme.text);
        if (wide)
            canvas.text(row, wayOf(accesses), Face::Small, theme.muted);
    }

    static QString wayOf(const NativeAccesses& accesses) {
        if (accesses.copies > 0 && accesses.pins > 0)
            return "both ways";
        return accesses.copies > 0 ? "copied" : "pinned";
    }

    static QString nameOfCase(const Timeline& timeline, std::size_t index) {
        if (index >= NativeAccesses::maxCases)
            return "all others";
        const NativeAccesses& accesses = timeline.latest().nativeAccesses[index];
        return textOf(timeline.description().types[accesses.type].name)
            .replace("[]", '[' + QString::number(accesses.length) + ']');
    }

    static Bytes sizeOfCase(const Timeline& timeline, const NativeAccesses& accesses) {
        return timeline.description().types[accesses.type].elementSize * accesses.length;
    }

    static QString describe(const QString& name, const NativeAccesses& accesses) {
        return QString{"%1\nCopied %2, which moved %3\nPinned %4\n%5 in all, to get and release it"}.arg(
            name, countOf(accesses.copies, "time"), textOf(accesses.copied), countOf(accesses.pins, "time"),
            textOf(accesses.time));
    }
};

}  // namespace

std::unique_ptr<Chart> makeNativeChart() {
    return std::make_unique<NativeChart>();
}

}  // namespace gclab::ui
