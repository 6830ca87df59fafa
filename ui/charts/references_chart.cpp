#include <algorithm>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A bar for each pause's reference phases. Where several share a bar, it shows the longest.
class ReferencesChart : public TimeChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::References}; }

    QString whyNoData(const Timeline& timeline) const override {
        return timeline.pauses().totals().referencesDiscovered > 0
                   ? ""
                   : "No collection has had a reference to process. Soft ones wait until memory is short.";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 6; }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        const std::vector<Term>& phases = timeline.description().referencePhases;
        std::vector<LegendEntry> entries;
        for (std::size_t phase = 0; phase < phases.size(); ++phase) {
            const Fill fill =
                theme.grey ? greyFill(phase, phases.size()) : Fill{theme.referencePhases[phase]};
            entries.push_back({.label = labelOf(phases[phase]),
                               .colour = fill.colour,
                               .explanation = textOf(phases[phase].name + '\n' + phases[phase].explanation),
                               .hatch = fill.hatch});
        }
        return entries;
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
        scale = drawBackdrop(canvas, scale, scene, bars, Quantity::Time, [](const PauseTotals& pauses) {
            return static_cast<double>(totalOf(pauses.longestReferences).count());
        });
        const QStringList series = seriesOf(scene.timeline);
        const std::vector<LegendEntry> parts = legend(scene.timeline, canvas.theme());
        for (const Bar& bar : bars)
            drawStack(canvas, scale, bar, shownOf(bar.pauses.longestReferences, series, scene), parts);

        hintAtPause(canvas, scale, scene.timeline, [&](const Pause& pause) {
            const std::vector<Term>& phases = scene.timeline.description().referencePhases;
            QStringList lines;
            for (std::size_t phase = 0; phase < phases.size(); ++phase)
                lines << textOf(phases[phase].name) + ": " + textOf(pause.references.phases[phase]);
            return lines.join('\n');
        });
    }
};

}  // namespace

std::unique_ptr<Chart> makeReferencesChart() {
    return std::make_unique<ReferencesChart>();
}

}  // namespace gclab::ui
