#include <algorithm>

#include "tests/core/events/random_pauses.h"
#include "tests/core/events/recorded_run.h"
#include "tests/ui/charts/charts_fixture.h"
#include "ui/charts/chart_names.h"

namespace gclab::ui {
namespace {

using namespace std::chrono_literals;

Timeline runWithSnapshot(Snapshot snapshot, std::vector<TypeDescription> types = {}) {
    Timeline run;
    run.on(RunStarted{std::make_shared<RunDescription>(RunDescription{.types = std::move(types)})});
    run.on(ProgressSeen{std::make_shared<Snapshot>(std::move(snapshot))});
    return run;
}

TEST_F(Charts, EachIsListedAndSaysWhyItIsEmpty) {
    ASSERT_EQ(chartDefinitions().size(), 16);
    const std::vector<ChartName> names = chartNames();
    for (const ChartDefinition& chart : chartDefinitions()) {
        EXPECT_EQ(std::ranges::count(names, chart.name, &ChartName::name), 1);
        EXPECT_FALSE(chart.create()->whyEmpty(Timeline{}).isEmpty()) << chart.name;
    }
}

TEST_F(Charts, PhasesTakeRoomInProportionToTheirTime) {
    const std::vector<Pause> pauses{{.start = 2ms, .duration = 4ms, .phases = {1ms, 3ms}}};
    const Timeline run = runWith(pauses);
    const QRect plot = draw("pauses", {run, {0ms, 8ms}}).timeArea;
    const double whole = plot.width() * plot.height();
    EXPECT_NEAR(pixelsOf(theme.phases[0], plot) / whole, 0.125, 0.01);
    EXPECT_NEAR(pixelsOf(theme.phases[1], plot) / whole, 0.375, 0.01);
}

TEST_F(Charts, OneLongPauseAmongManyStillShows) {
    std::vector<Pause> pauses(100'000);
    for (std::size_t index = 0; index < pauses.size(); ++index)
        pauses[index] = {.start = 1ms * index, .duration = 10us, .phases = {10us}};
    pauses[54'321] = {.start = 54'321ms, .duration = 500us, .phases = {0us, 0us, 500us}};
    for (const std::size_t budget : {std::size_t{1000}, PauseRecord::defaultBudget}) {
        const Timeline run = runWith(pauses, budget);
        const QRect plot = draw("pauses", {run, {0s, 100s}}).timeArea;
        const QRect around{plot.left() + plot.width() * 53 / 100, plot.top(), plot.width() * 3 / 100,
                           plot.height()};
        EXPECT_GT(pixelsOf(theme.phases[2], around), plot.height() * 9 / 10) << budget;
    }
}

TEST_F(Charts, ZoomedDataStaysInsideItsPlotAndTimeChartsLineUp) {
    const auto pauses = randomPauses(500);
    const Timeline run = runWith(pauses);
    const Scene scene{run, {pauses[100].start + 1ns, pauses[140].end() - 1ns}};
    const QRect pausesPlot = draw("pauses", scene).timeArea;
    for (const auto& [name, colour] :
         {std::pair{"heap", theme.spaces[1]}, {"pauses", theme.phases[1]}, {"pins", theme.pinCost}}) {
        const QRect plot = draw(name, scene).timeArea;
        EXPECT_EQ(plot, pausesPlot) << name;
        EXPECT_GT(pixelsOf(colour, plot), 0) << name;
        EXPECT_EQ(pixelsOf(colour, plot), pixelsOf(colour, body())) << name;
    }
}

TEST_F(Charts, TheMapFillsFromTheLeftAndMarksPinsAndCement) {
    MapStrip strip{.cellSize = 1_KiB,
                   .cells = std::vector<MapStrip::Cell>(1024),
                   .pins = {{700_KiB}, {900_KiB, 0, true}}};
    std::fill_n(strip.cells.begin(), 256, MapStrip::Cell{.fill = 255});
    const Timeline run = runWithSnapshot({.map = {strip}});
    draw("map", {run, {}});
    const QRect left = body().adjusted(0, 0, -400, 0);
    const QRect right = body().adjusted(400, 0, 0, 0);
    EXPECT_GT(pixelsOf(theme.spaces[0], left), 50'000);
    EXPECT_EQ(pixelsOf(theme.spaces[0], right), 0);
    EXPECT_GT(pixelsOf(theme.pinned, right), 50);
    EXPECT_GT(pixelsOf(theme.cemented, right), 50);
}

TEST_F(Charts, EachReferenceWordIsDrawn) {
    const auto referencePixels = [this](std::vector<Bytes> offsets) {
        const Timeline run =
            runWithSnapshot({.allocatedByType = {{1, 64_B}}}, {{.headerSize = 16_B,
                                                                .size = 64_B,
                                                                .referenceSize = 8_B,
                                                                .referenceOffsets = std::move(offsets)}});
        draw("types", {run, {}});
        return pixelsOf(theme.accent, body());
    };
    EXPECT_EQ(referencePixels({}), 0);
    EXPECT_GT(referencePixels({16_B}), 0);
    EXPECT_EQ(referencePixels({16_B, 32_B, 56_B}), 3 * referencePixels({16_B}));
}

TEST_F(Charts, WithNoRoomNoPlotIsDrawn) {
    const Timeline run = runWith(randomPauses(50));
    for (const QSize size : {QSize{1, 1}, QSize{80, 400}, QSize{800, 30}})
        EXPECT_TRUE(draw("pins", {run, wholeRun(run)}, size).timeArea.isNull());
}

}  // namespace
}  // namespace gclab::ui
