#include "tests/core/events/recorded_run.h"
#include "tests/ui/charts/charts_fixture.h"
#include "tests/ui/charts/sample_runs.h"

namespace gclab::ui {
namespace {

using namespace std::chrono_literals;
using ComparedRuns = Charts;

Pause pauseOf(ModelTime start, ModelTime length, Bytes allocated = {}) {
    Pause pause{.start = start, .duration = length, .phases = {length}};
    pause.figures[Figure::AllocatedBytes] = allocated.count();
    return pause;
}

TEST_F(ComparedRuns, EveryChartThatComparesShowsAKeptRunUnlessItIsHidden) {
    const SavedRun run = sampleRun();
    const SavedRun kept = sampleRun({}, {{"young", "32k"}});
    for (const char* name :
         {"heap", "pauses", "promotion", "fragmentation", "histogram", "percentiles", "mmu", "lifetimes"}) {
        Scene scene{*run.timeline, wholeRun(*run.timeline)};
        draw(name, scene);
        const QImage alone = image;
        scene.others = {{"kept", kept.timeline.get()}};
        draw(name, scene);
        EXPECT_GT(pixelsOf(theme.series[0], body().adjusted(0, 20, 0, 0)), 10) << name;
        scene.others.clear();
        scene.previous = kept.timeline.get();
        draw(name, scene);
        EXPECT_NE(image.copy(body()), alone.copy(body())) << name;
        scene.hidden << "previous run";
        draw(name, scene);
        EXPECT_EQ(image, alone) << name;
    }
}

TEST_F(ComparedRuns, AKeptAxisHoldsAShorterPauseToItsTrueHeight) {
    const Timeline before = runWith(std::array{pauseOf(0ms, 4ms)});
    const Timeline after = runWith(std::array{pauseOf(0ms, 1ms)});
    const AxisTops tops = draw("pauses", {before, {0ms, 4ms}}).tops;
    const Placement placement = draw("pauses", {.timeline = after, .range = {0ms, 1ms}, .leastTops = tops});
    const QRect plot = placement.timeArea;
    EXPECT_NEAR(pixelsOf(theme.phases[0], plot) / (1.0 * plot.width() * plot.height()), 0.25, 0.01);
    EXPECT_EQ(placement.tops, tops);
}

TEST_F(ComparedRuns, BytesAllocatedLineUpRunsOfDifferentSpeeds) {
    const Timeline quick = runWith(std::array{pauseOf(1ms, 1ms, 1_MiB), pauseOf(9ms, 1ms, 4_MiB)});
    const Timeline slow = runWith(std::array{pauseOf(50ms, 1ms, 1_MiB), pauseOf(70ms, 1ms, 4_MiB)});
    const Scale scale =
        Scene{.timeline = quick, .range = {0ms, 10ms}, .against = Against::Allocation}.scaleIn(
            {0, 0, 400, 1});
    EXPECT_DOUBLE_EQ(scale.x(1ms), 100);
    EXPECT_DOUBLE_EQ(scale.of(slow).x(50ms), 100);
    EXPECT_EQ(scale.timeAt(200), ModelTime{2ms} + ModelTime{7ms} / 3);
}

TEST_F(ComparedRuns, OnALogAxisEqualRatiosAreEqualSteps) {
    const Timeline run = runWith(std::array{pauseOf(1s, 100us), pauseOf(2s, 1ms), pauseOf(3s, 10ms)});
    const QRect plot = draw("pauses", {.timeline = run, .range = {0s, 4s}, .logValues = true}).timeArea;
    for (const int bar : {1, 2, 3}) {
        const QRect column{plot.left() + plot.width() * bar / 4 + 1, plot.top(), 1, plot.height()};
        EXPECT_NEAR(pixelsOf(theme.phases[0], column), plot.height() * bar / 3.0, 2);
    }
}

TEST_F(ComparedRuns, TheHistogramIsOfTheRangeOnScreen) {
    const Timeline run = runWith(std::array{pauseOf(1s, 1ms), pauseOf(2s, 1ms), pauseOf(3s, 1ms)});
    EXPECT_EQ(draw("histogram", {run, {0s, 4s}}).tops[Quantity::Pauses], 3);
    EXPECT_EQ(draw("histogram", {run, {1500ms, 4s}}).tops[Quantity::Pauses], 2);
}

TEST_F(ComparedRuns, ACurveOfAWholeRunHasAllOfALongerOneToo) {
    const Timeline brief = runWith(std::array{pauseOf(1s, 1ms)});
    const Timeline longer = runWith(std::array{pauseOf(1s, 1ms), pauseOf(2s, 1ms), pauseOf(3s, 1ms)});
    const Scene scene{.timeline = brief, .range = {0s, brief.elapsed()}, .previous = &longer};
    EXPECT_EQ(draw("histogram", scene).tops[Quantity::Pauses], 3);
}

}  // namespace
}  // namespace gclab::ui
