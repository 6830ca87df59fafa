#include <algorithm>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// A bar for each pause. Where several share a bar, it shows the longest.
class PausesChart : public TimeChart {
    QString whyEmpty(const Timeline& timeline) const override { return whyNoPauses(timeline); }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        auto entries = legendOf(timeline.description().terms.phases, theme.phases);
        entries.push_back({"full", theme.muted, "A collection of the whole heap.", Shape::Triangle});
        return entries;
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const std::vector<Bar> bars = barsOf(canvas, scale, scene.timeline);
        for (const Bar& bar : bars)
            scale.top = std::max(scale.top, static_cast<double>(bar.pauses.longest.count()));
        scale = axes.draw(canvas, scale, Quantity::Time, scene.labelsTime);

        const double markerSize = canvas.em(0.5);
        double markedUpTo = 0;
        for (const Bar& bar : bars) {
            const double top = drawPhases(canvas, scale, bar);
            const double middle = bar.left + bar.width / 2;
            if (bar.pauses.byReach[Reach::Full] > 0 && middle >= markedUpTo) {
                canvas.marker({middle, top - 0.8 * markerSize}, markerSize, Shape::Triangle,
                              canvas.theme().muted);
                markedUpTo = middle + markerSize;
            }
        }
        if (const auto index = pauseUnderPointer(canvas, scale, scene.timeline))
            canvas.hint(scale.area.toRect(), [&] { return describe(scene.timeline, *index); });
    }

    /// Returns the bar's top. The shortest pause still gets two pixels.
    static double drawPhases(Canvas& canvas, const Scale& scale, const Bar& bar) {
        const auto duration = static_cast<double>(std::max(bar.pauses.longest, ModelTime{1}).count());
        const double height = std::max(scale.area.bottom() - scale.y(duration), 2.0);
        double bottom = scale.area.bottom();
        for (std::size_t phase = 0; phase < maxPhases; ++phase) {
            const double top =
                bottom - height * static_cast<double>(bar.pauses.longestPhases[phase].count()) / duration;
            canvas.fill(bar.between(top, bottom), canvas.theme().phases[phase]);
            bottom = top;
        }
        return bottom;
    }

    static QString describe(const Timeline& timeline, std::uint64_t index) {
        const Pause pause = timeline.pauses().at(index);
        return QString{"Collection %1, %2\n%3, at %4\nClick to inspect it"}.arg(
            countText(index + 1), textOf(pause.reach), textOf(pause.duration), textOf(pause.start));
    }
};

}  // namespace

std::unique_ptr<Chart> makePausesChart() {
    return std::make_unique<PausesChart>();
}

}  // namespace gclab::ui
