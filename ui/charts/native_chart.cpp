#include <algorithm>
#include <map>
#include <span>

#include "core/analysis/range_counts.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/ranked_list.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString nameOfCase(const Timeline& timeline, std::span<const NativeAccesses> cases, std::size_t index) {
    if (index >= NativeAccesses::maxCases)
        return "all others";
    const NativeAccesses& accesses = cases[index];
    return textOf(timeline.description().types[accesses.type].name)
        .replace("[]", '[' + QString::number(accesses.length) + ']');
}

/// What one access cost in another run.
struct OtherCost {
    Overlay run;
    std::uint64_t amount = 0;
};

/// By the name of the case, since two runs may number their types differently.
std::map<QString, std::vector<OtherCost>> otherCostsOf(const Scene& scene, const Theme& theme) {
    std::map<QString, std::vector<OtherCost>> costs;
    for (const Overlay& other : overlaysOf(scene, theme)) {
        const Timeline& run = *other.timeline;
        const auto cases = RangeCounts{run, scene.summedRangeOf(run)}.nativeAccesses();
        for (const Ranked& cost : nativeAccessCosts(run.description(), cases))
            costs[nameOfCase(run, cases, cost.index)].push_back({other, cost.amount});
    }
    return costs;
}

/// A row for each type and length of array.
class NativeChart : public CountsChart {
    bool comparesRuns() const override { return true; }

    QString whyNoData(const Timeline& timeline) const override {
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
        const std::vector<NativeAccesses> cases = RangeCounts{scene.timeline, scene.range}.nativeAccesses();
        const std::vector<Ranked> costs = nativeAccessCosts(scene.timeline.description(), cases);
        auto others = otherCostsOf(scene, theme);
        const bool wide = area.width() >= canvas.em(40);
        const bool compares = !others.empty();
        const int figureWidth = canvas.em(wide ? 9.5 : 4.6);
        int nameWidth = 0;
        std::uint64_t greatest = 1;
        for (const Ranked& cost : costs) {
            const QString name = nameOfCase(scene.timeline, cases, cost.index);
            nameWidth = std::max(nameWidth, canvas.widthOf(name, Face::Body));
            greatest = std::max(greatest, cost.amount);
            for (const OtherCost& other : others[name])
                greatest = std::max(greatest, other.amount);
        }

        const auto drawRow = [&](QRect row, const Ranked& cost, double /*share*/) {
            const NativeAccesses& accesses = cases[cost.index];
            const QString name = nameOfCase(scene.timeline, cases, cost.index);
            canvas.hint(row, [&] { return describe(name, accesses); });
            canvas.text(takeLeft(row, nameWidth + canvas.em(0.7)), name, Face::Body, theme.text);
            if (wide) {
                canvas.text(takeLeft(row, canvas.em(4.4)), textOf(sizeOfCase(scene.timeline, accesses)),
                            Face::Small, theme.muted, Qt::AlignRight);
                takeLeft(row, canvas.em(1));
            }
            // After another run's bar, a figure would seem to be that run's.
            const QRect figureColumn = takeLeft(row, compares ? figureWidth : 0);
            const double pixelsEach =
                (row.width() - (compares ? canvas.em(0.5) : figureWidth)) / static_cast<double>(greatest);
            takeLeft(row,
                     drawBars(canvas, row, pixelsEach, accesses, cost.amount, others[name]) + canvas.em(0.5));
            drawFigure(canvas, compares ? figureColumn : row, ModelTime{cost.amount},
                       wide ? wayOf(accesses) : "");
        };
        const int rowHeight = std::clamp(area.height() / std::max(1, static_cast<int>(costs.size())),
                                         canvas.em(1.25), canvas.em(2.4));
        return {.scrollLimit = drawRankedList(canvas, area, rowHeight, costs, scene.firstRow, drawRow)};
    }

    /// The bar is split as the accesses were. A ghost stands behind it, and other runs are marks in front.
    /// Returns the bar's length.
    static int drawBars(Canvas& canvas, const QRect& row, double pixelsEach, const NativeAccesses& accesses,
                        std::uint64_t cost, const std::vector<OtherCost>& others) {
        const Theme& theme = canvas.theme();
        const auto barFor = [&](std::uint64_t amount, int inset) {
            return QRect{row.left(), row.top() + inset,
                         std::max(3, qRound(pixelsEach * static_cast<double>(amount))),
                         row.height() - 2 * inset};
        };
        if (!others.empty() && others.front().run.isGhost)
            canvas.fill(barFor(others.front().amount, 1), theme.ghost());
        const QRect bar = barFor(cost, row.height() / (others.empty() ? 6 : 4));
        canvas.fill(bar, theme.pinned);
        canvas.bar(
            bar, static_cast<double>(accesses.copies) / static_cast<double>(accesses.copies + accesses.pins),
            theme.accent);
        for (const OtherCost& other : others) {
            const QRectF place = barFor(other.amount, 0);
            if (!other.run.isGhost)
                canvas.marker({place.right(), place.center().y()}, canvas.em(0.6), other.run.look.shape,
                              other.run.look.colour);
        }
        return bar.width();
    }

    static void drawFigure(Canvas& canvas, QRect place, ModelTime cost, const QString& way) {
        canvas.text(takeLeft(place, canvas.widthOf(textOf(cost), Face::Body) + canvas.em(0.5)), textOf(cost),
                    Face::Body, canvas.theme().text);
        canvas.text(place, way, Face::Small, canvas.theme().muted);
    }

    static QString wayOf(const NativeAccesses& accesses) {
        if (accesses.copies > 0 && accesses.pins > 0)
            return "both ways";
        return accesses.copies > 0 ? "copied" : "pinned";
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
