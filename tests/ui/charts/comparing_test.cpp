#include <QTest>
#include <QWidget>

#include <gmock/gmock.h>

#include "core/analysis/rankings.h"
#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"
#include "tests/ui/charts/charts_fixture.h"
#include "tests/ui/charts/sample_runs.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/figure.h"

namespace gclab::ui {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;
using ComparedRuns = Charts;

Pause pauseOf(ModelTime start, ModelTime length, Bytes allocated = {}) {
    Pause pause{.start = start, .duration = length, .phases = {length}};
    pause.figures[Figure::AllocatedBytes] = allocated.count();
    return pause;
}

std::string svgOfScene(const char* chart, KeptScene scene) {
    return bytesOf(exhibitOf(chartNamed(chart), std::move(scene)), {}, FigureFormat::Svg).toStdString();
}

TEST_F(ComparedRuns, ALegendGivesTheSettingsThatDifferUnlessTheNameDoes) {
    const std::string svg =
        svgOfScene("pauses", {.runs = {sampleRun("Run 1"), sampleRun({}, {{"young", "32k"}})},
                              .previous = sampleRun({}, {{"young", "64k"}})});
    EXPECT_THAT(svg, HasSubstr(">Run 1 (young=16 KiB)<"));
    EXPECT_THAT(svg, HasSubstr(">young=32 KiB<"));
    EXPECT_THAT(svg, HasSubstr(">previous run (young=64 KiB)<"));
}

TEST_F(ComparedRuns, ALegendHasOnlyThePhasesThatTookTime) {
    const std::string svg = svgOfScene("pauses", {.runs = {sampleRun({}, {{"young", "256k"}})}});
    EXPECT_THAT(svg, HasSubstr(">copy<"));
    EXPECT_THAT(svg, Not(HasSubstr(">sweep<")));
}

TEST_F(ComparedRuns, InGreyscalePhasesDifferByHatchingOrByMuchGrey) {
    for (std::size_t count = 2; count <= 9; ++count) {
        for (std::size_t part = 1; part < count; ++part) {
            for (std::size_t other = 0; other < part; ++other) {
                const Fill a = greyFill(part, count);
                const Fill b = greyFill(other, count);
                EXPECT_TRUE(a.hatch != b.hatch || std::abs(a.colour.lightness() - b.colour.lightness()) > 50);
            }
        }
    }
}

TEST_F(ComparedRuns, ListsAreOfTheRangeAndLifetimesSayThatTheyAreNot) {
    const SavedRun run = sampleRun();
    const auto snapshots = run.timeline->snapshots();
    ASSERT_GE(snapshots.size(), 3);
    const KeptScene part{.runs = {run}, .range = TimeRange{snapshots[1]->time, snapshots[2]->time}};
    const std::size_t type = typesByBytes(*run.timeline).front().index;
    const Bytes bytes = snapshots[2]->allocatedByType[type].bytes - snapshots[1]->allocatedByType[type].bytes;
    EXPECT_THAT(bytesOf(exhibitOf(chartNamed("types"), part), {}, FigureFormat::Csv).toStdString(),
                HasSubstr("byte[]," + std::to_string(bytes.count()) + ','));
    EXPECT_THAT(svgOfScene("types", part), HasSubstr('>' + formatBytes(bytes) + '<'));
    EXPECT_THAT(svgOfScene("nodes", part),
                HasSubstr(formatTime(snapshots[1]->time) + " to " + formatTime(snapshots[2]->time)));
    EXPECT_THAT(svgOfScene("lifetimes", part), HasSubstr(">whole run<"));
    EXPECT_THAT(svgOfScene("lifetimes", {.runs = {run}}), Not(HasSubstr(">whole run<")));
}

/// Keeps the placement that it last drew.
class MmuOnScreen : public QWidget {
public:
    explicit MmuOnScreen(const Timeline& run) : scene{run, {.to = run.elapsed()}} { resize(600, 300); }

    Scene scene;
    Placement placement;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas{*this, theme_, 12};
        placement = chart_->draw(canvas, rect(), "Title", scene);
    }

private:
    Theme theme_ = Theme::light();
    std::unique_ptr<Chart> chart_ = chartNamed("mmu").create();
};

TEST_F(ComparedRuns, ASlowCurveComesLaterAndIsOfTheLastRangeAskedFor) {
    const Timeline run = runWith(randomPauses(5000));
    const auto settled = [](MmuOnScreen& view) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !view.grab().isNull() && !view.placement.stale; }, 30'000));
        return view.grab().toImage();
    };
    MmuOnScreen moved{run};
    moved.grab();
    EXPECT_TRUE(moved.placement.stale);
    moved.scene.range.to /= 2;
    MmuOnScreen direct{run};
    const QImage whole = settled(direct);
    direct.scene.range = moved.scene.range;
    EXPECT_NE(settled(direct), whole);
    EXPECT_EQ(settled(moved), settled(direct));
}

TEST_F(ComparedRuns, AnExhibitThatWasPreparedIsTheSameFigure) {
    const KeptScene scene{.runs = {{.timeline = std::make_shared<Timeline>(runWith(randomPauses(5000)))}}};
    const Exhibit exhibit = exhibitOf(chartNamed("mmu"), scene);
    EXPECT_FALSE(exhibit.prepare({}));
    ASSERT_TRUE(QTest::qWaitFor([&] { return exhibit.prepare({}); }, 30'000));
    EXPECT_EQ(bytesOf(exhibit, {}, FigureFormat::Svg).toStdString(), svgOfScene("mmu", scene));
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
