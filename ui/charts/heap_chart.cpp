#include <algorithm>
#include <cmath>

#include "core/analysis/usage_columns.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Bytes in use, with the first space on top, where its sawtooth disturbs nothing else.
class HeapChart : public TimeChart {
    using Colours = std::array<QColor, maxSpaces>;

    QString whyEmpty(const Timeline& timeline) const override {
        const bool unused = timeline.pauses().count() == 0 && totalUsed(timeline.latest().usage) == Bytes{};
        return unused ? "Nothing is on the heap." : "";
    }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        const CollectorTerms& terms = timeline.description().terms;
        auto entries = legendOf(terms.spaces, theme.spaceColours(terms));
        addConcurrentTasks(entries, timeline, theme);
        return entries;
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 6; }
    bool hasGhost() const override { return false; }
    bool hasBand() const override { return true; }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const double pixel = 1 / canvas.painter().device()->devicePixelRatio();
        const auto columns = usageColumns(scene.timeline, scale.range, qRound(scale.area.width() / pixel));
        for (const auto& column : columns)
            scale.top = std::max(scale.top, column ? sumOf(column->most) : 0);
        scale = axes.draw(canvas, scale, Quantity::Size, scene.labelsTime);

        // A column is solid up to its least use, and paler from there to its most.
        const Colours solid = canvas.theme().spaceColours(scene.timeline.description().terms);
        Colours pale;
        std::ranges::transform(solid, pale.begin(),
                               [&](const QColor& c) { return canvas.theme().tint(c, 0.75); });
        QRectF place{scale.area.topLeft(), QSizeF{pixel, scale.area.height()}};
        for (const auto& column : columns) {
            if (column) {
                drawSpaces(canvas, scale, place, column->least, 0, solid);
                drawSpaces(canvas, scale, place, column->most, sumOf(column->least), pale);
                canvas.hint(place.toAlignedRect(), [&] { return describe(scene, column->most); });
            }
            place.translate(pixel, 0);
        }
    }

    /// Draws the part of the stack that is above `floor`.
    static void drawSpaces(Canvas& canvas, const Scale& scale, QRectF place, const UsedBytes& used,
                           double floor, const Colours& colours) {
        double level = 0;
        for (std::size_t space = maxSpaces; space-- > 0;) {
            place.setBottom(scale.y(std::max(level, floor)));
            level += used[space];
            place.setTop(scale.y(level));
            canvas.fill(place, colours[space]);
        }
    }

    static QString describe(const Scene& scene, const UsedBytes& used) {
        const auto bytes = [](double amount) {
            return textOf(Bytes{static_cast<std::uint64_t>(std::round(amount))});
        };
        QString text = bytes(sumOf(used)) + " in use";
        if (scene.hover)
            text += " at " + textOf(*scene.hover);
        const std::vector<Term>& spaces = scene.timeline.description().terms.spaces;
        for (std::size_t space = 0; space < spaces.size(); ++space)
            text += '\n' + textOf(spaces[space].name) + ": " + bytes(used[space]);
        return text;
    }
};

}  // namespace

std::unique_ptr<Chart> makeHeapChart() {
    return std::make_unique<HeapChart>();
}

}  // namespace gclab::ui
