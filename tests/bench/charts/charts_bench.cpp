// Times zoom, pan and hover on a million pauses, and measures their SVG. It fails if a step takes 16 ms, or
// an SVG 2 MB.

#include <QApplication>
#include <QWidget>
#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include <fmt/core.h>

#include "tests/bench/long_run.h"
#include "tests/bench/stopwatch.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/figure.h"

namespace gclab::ui {
namespace {

constexpr int steps = 40;

class OneChart : public QWidget {
public:
    OneChart(const ChartDefinition& definition, const Timeline& run, Against against)
        : scene{.timeline = run, .range = {.to = run.elapsed()}, .against = against},
          chart_{definition.create()} {
        resize(1400, 260);
        show();
        QApplication::processEvents();
    }

    /// The 90th percentile, in milliseconds.
    double timeOf(const std::function<void(int)>& change) {
        std::vector<double> times;
        for (int step = 0; step < steps; ++step) {
            change(step);
            times.push_back(millisecondsOf([this] { repaint(); }));
        }
        return quantileOf(times, 0.9);
    }

    Scene scene;
    std::optional<QPoint> pointer;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas{*this, theme_, 13, pointer};
        chart_->draw(canvas, rect(), "Title", scene);
    }

private:
    Theme theme_ = Theme::light();
    std::unique_ptr<Chart> chart_;
};

bool measure(const ChartDefinition& chart, const SavedRun& run, Against against) {
    OneChart view{chart, *run.timeline, against};
    const TimeRange all = view.scene.range;
    const double hover = view.timeOf([&](int step) {
        view.pointer = QPoint{200 + 25 * step, 100};
        view.scene.hover = all.timeAt(1.0 * step / steps);
    });
    const double pan = view.timeOf(
        [&](int step) { view.scene.range = TimeRange{.to = all.to / 2}.shifted(all.to / 2 / steps * step); });
    const double zoom =
        view.timeOf([&](int step) { view.scene.range = all.scaled(std::pow(0.75, step), all.to / 3); });
    const qsizetype svg =
        bytesOf(exhibitOf(chart, {.runs = {run}, .against = against}), {}, FigureFormat::Svg).size();
    fmt::print("{:14} {:11} {:7.1f} {:7.1f} {:7.1f} {:7}\n", chart.name,
               against == Against::Time ? "" : "allocation", zoom, pan, hover, svg / 1000);
    return std::max({zoom, pan, hover}) < 16 && svg < 2'000'000;
}

bool measureAll() {
    const SavedRun run = longRun();
    fmt::print("{:26} zoom ms  pan ms   hover  SVG kB\n",
               formatCount(run.timeline->pauses().count()) + " pauses");
    bool met = true;
    for (const ChartDefinition& chart : chartDefinitions()) {
        if (!chart.create()->comparesRuns() || !chart.create()->whyEmpty(*run.timeline).isEmpty())
            continue;
        met &= measure(chart, run, Against::Time);
        if (chart.form == ChartForm::Time)
            met &= measure(chart, run, Against::Allocation);
    }
    return met;
}

}  // namespace
}  // namespace gclab::ui

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    return gclab::ui::measureAll() ? 0 : 1;
}
