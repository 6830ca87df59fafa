#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <iterator>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/origin.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The kind that has no mark. A log lists its kinds as they come, and may begin with any.
std::size_t ordinaryKindOf(const CollectorTerms& terms) {
    const auto normal = std::ranges::find(terms.kinds, "Young (Normal)", &Term::name);
    return normal == terms.kinds.end() ? 0 : normal - terms.kinds.begin();
}

Shape shapeOfKind(std::size_t kind, std::size_t ordinary) {
    constexpr std::array shapes{Shape::Peak,   Shape::Ring, Shape::Dot,  Shape::Diamond,
                                Shape::Square, Shape::Plus, Shape::Cross};
    return shapes[(kind > ordinary ? kind - 1 : kind) % shapes.size()];
}

/// One for each of the collector's phases.
std::vector<LegendEntry> phasesOf(const Timeline& timeline, const Theme& theme) {
    const CollectorTerms& terms = timeline.description().terms;
    const auto used = timeline.pauses().phasesUsed();
    std::vector<LegendEntry> entries = legendOf(terms.phases, theme.phaseColours(terms));
    std::size_t part = 0;
    for (std::size_t phase = 0; phase < entries.size(); ++phase) {
        entries[phase].unused = !used[phase];
        if (terms.phases[phase].name == "pause")
            entries[phase].detail = originOf(timeline) == Origin::Prediction ? "predicted" : "undivided";
        if (theme.grey && used[phase]) {
            const Fill fill = greyFill(part++, used.count());
            entries[phase].colour = fill.colour;
            entries[phase].hatch = fill.hatch;
        }
    }
    return entries;
}

/// For the legend.
std::vector<LegendEntry> marksOf(const PauseTotals& pauses, const CollectorTerms& terms, const Theme& theme) {
    std::vector<LegendEntry> marks;
    const std::size_t ordinary = ordinaryKindOf(terms);
    for (std::size_t kind = 0; kind < std::min(terms.kinds.size(), pauses.kinds.size()); ++kind) {
        if (pauses.kinds[kind] && kind != ordinary)
            marks.push_back({labelOf(terms.kinds[kind]), theme.muted, textOf(terms.kinds[kind].explanation),
                             shapeOfKind(kind, ordinary)});
    }
    if (pauses.byReach[Reach::Full] > 0)
        marks.push_back({"full", theme.muted, "A collection of the whole heap.", Shape::Triangle});
    return marks;
}

/// Of the pauses in a bar: a full one's mark, or else the last kind's.
std::optional<Shape> markOf(const PauseTotals& pauses, std::size_t ordinary) {
    if (pauses.byReach[Reach::Full] > 0)
        return Shape::Triangle;
    const std::size_t kinds = std::bit_width(std::bitset{pauses.kinds}.reset(ordinary).to_ullong());
    return kinds > 0 ? std::optional{shapeOfKind(kinds - 1, ordinary)} : std::nullopt;
}

/// A bar for each pause. Where several share a bar, it shows the longest.
class PausesChart : public TimeChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::Pauses}; }

    QString whyNoData(const Timeline& timeline) const override { return whyNoPauses(timeline); }

    double heightWanted(const Timeline& timeline) const override {
        return timeline.description().terms.kinds.empty() ? 8.5 : 9.5;
    }

    bool hasBand() const override { return true; }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        const CollectorTerms& terms = timeline.description().terms;
        auto entries = phasesOf(timeline, theme);
        std::ranges::move(marksOf(timeline.pauses().totals(), terms, theme), std::back_inserter(entries));
        addConcurrentTasks(entries, timeline, theme);
        return entries;
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const CollectorTerms& terms = scene.timeline.description().terms;
        const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
        scale = drawBackdrop(canvas, scale, scene, bars, Quantity::Time, [](const PauseTotals& pauses) {
            return static_cast<double>(pauses.longest.count());
        });
        const QStringList phases = seriesOf(scene.timeline);
        const std::vector<LegendEntry> parts = phasesOf(scene.timeline, canvas.theme());
        for (const Bar& bar : bars)
            drawStack(canvas, scale, bar, shownOf(bar.pauses.longestPhases, phases, scene), parts);
        drawMarks(canvas, bars, scale.area.top(), ordinaryKindOf(terms));
        hintAtPause(canvas, scale, scene.timeline, [&](const Pause& pause) {
            return kindAndMomentOf(pause, scene.timeline) + ", for " + textOf(pause.duration);
        });
    }

    /// In a row over the plot. One that would touch the mark before is left out, but no other kind hides a
    /// full one.
    static void drawMarks(Canvas& canvas, const std::vector<Bar>& bars, double top, std::size_t ordinary) {
        const double size = canvas.em(0.6);
        double markedUpTo = 0;
        double fullUpTo = 0;
        for (const Bar& bar : bars) {
            const double middle = bar.left + bar.width / 2;
            const std::optional<Shape> mark = markOf(bar.pauses, ordinary);
            const bool full = mark == Shape::Triangle;
            if (mark && middle >= (full ? fullUpTo : markedUpTo)) {
                canvas.marker({middle, top - 0.7 * size}, size, *mark, canvas.theme().muted);
                markedUpTo = middle + size;
                if (full)
                    fullUpTo = markedUpTo;
            }
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makePausesChart() {
    return std::make_unique<PausesChart>();
}

}  // namespace gclab::ui
