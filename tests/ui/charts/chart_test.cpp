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
    ASSERT_EQ(chartDefinitions().size(), 18);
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

TEST_F(Charts, ReferencePhasesAreStackedInProportion) {
    Pause pause{.start = 2ms, .duration = 4ms, .references = {{100us, 0us, 200us, 100us}}};
    pause.references.counts[Strength::Soft].discovered = 1;
    const Timeline run = runWith({&pause, 1});
    const QRect plot = draw("references", {run, {0ms, 8ms}}).timeArea;
    EXPECT_NEAR(pixelsOf(theme.referencePhases[2], plot), plot.width() * plot.height() / 4.0, 1000);
    EXPECT_NEAR(pixelsOf(theme.referencePhases[0], plot), plot.width() * plot.height() / 8.0, 1000);
    EXPECT_EQ(pixelsOf(theme.referencePhases[1], plot), 0);
}

TEST_F(Charts, PinsLeaveOutTheSeriesThatARunNeverHas) {
    Pause pause{.start = 2ms, .duration = 4ms};
    pause.figures[Figure::PinCostBytes] = 4096;
    const Timeline run = runWith({&pause, 1});
    const QRect plot = draw("pins", {run, {0ms, 8ms}}).timeArea;
    EXPECT_NEAR(pixelsOf(theme.pinCost, plot), plot.width() * plot.height() / 2.0, 1000);
    EXPECT_EQ(pixelsOf(theme.pinned, image.rect()) + pixelsOf(theme.remembered, image.rect()), 0);
}

TEST_F(Charts, AgesAreOfTheSelectedPauseAndSplitAtTheThreshold) {
    std::vector<Pause> pauses(2, {.survivorsByAge = {1_MiB, 1_MiB, 1_MiB}});
    pauses[0].figures[Figure::TenuringThreshold] = 3;
    pauses[1].figures[Figure::TenuringThreshold] = 15;
    const Timeline run = runWith(pauses);
    draw("ages", {run, {}});
    EXPECT_EQ(pixelsOf(theme.old(), body()), 0);
    draw("ages", {.timeline = run, .selectedPause = 0});
    EXPECT_NEAR(pixelsOf(theme.survivor(), body()) / (1.0 + pixelsOf(theme.old(), body())), 2, 0.1);
}

TEST_F(Charts, NativeAccessesShowTheirCostAndTheirWay) {
    const Timeline run = runWithSnapshot({.nativeAccesses = {{.length = 1, .copies = 1, .time = 300ns},
                                                             {.length = 2, .pins = 4, .time = 400ns}}},
                                         {{"int[]"}});
    draw("native", {run, {}});
    EXPECT_NEAR(pixelsOf(theme.accent, body()) / (1.0 + pixelsOf(theme.pinned, body())), 3, 0.05);
}

TEST_F(Charts, ANativeAccessHasAGhostOnTheSameScale) {
    const auto costing = [](ModelTime time) {
        return runWithSnapshot({.nativeAccesses = {{.length = 1, .copies = 1, .time = time}}}, {{"int[]"}});
    };
    const Timeline before = costing(400ns);
    const Timeline now = costing(100ns);
    draw("native", {.timeline = now, .previous = &before});
    const QRect line{0, 34, image.width(), 1};
    EXPECT_NEAR(pixelsOf(theme.ghost(), line) / (1.0 + pixelsOf(theme.accent, line)), 3, 0.1);
}

TEST_F(Charts, ConcurrentWorkIsABandUnderThePlot) {
    Timeline run;
    run.on(RunStarted{
        std::make_shared<RunDescription>(RunDescription{.terms = {.concurrentTasks = {{"Mark"}}}})});
    run.on(PauseEnded{});
    run.on(ConcurrentWorkDone{2ms, 4ms});
    const QRect plot = draw("pauses", {run, {0ms, 8ms}}).timeArea;
    const QRect line{plot.left(), plot.bottom() + 4, plot.width(), 1};
    EXPECT_NEAR(pixelsOf(theme.taskColour(0), line), plot.width() / 4.0, 2);
    EXPECT_EQ(pixelsOf(theme.taskColour(0), line.adjusted(plot.width() / 2 + 1, 0, 0, 0)), 0);
}

TEST_F(Charts, ATaskHasOneColourWhetherItIsTheBusiestOrNot) {
    const auto colourOfFirst = [this](bool logged, ModelTime end) {
        RunDescription description{.terms = {.concurrentTasks = {{"Mark"}, {"Sweep"}, {"Clear"}, {"Reset"}}}};
        if (logged)
            description.log.emplace().holds.values.fill(true);
        Timeline run;
        run.on(RunStarted{std::make_shared<RunDescription>(description)});
        run.on(ConcurrentWorkDone{0ms, end});
        run.on(ConcurrentWorkDone{end, 8ms, 1});
        const QRect plot = draw("concurrent", {run, {0ms, 8ms}}).timeArea;
        EXPECT_NE(image.pixel(plot.bottomLeft() + QPoint{9, -9}),
                  image.pixel(plot.bottomRight() - QPoint{9, 9}));
        return image.pixelColor(plot.bottomLeft() + QPoint{9, -9});
    };
    EXPECT_EQ(colourOfFirst(false, 2ms), theme.taskColour(0));
    EXPECT_EQ(colourOfFirst(true, 2ms), colourOfFirst(true, 6ms));
}

TEST_F(Charts, ThePreviousRunStandsBehindOnTheSameScale) {
    const Timeline before = runWith(std::vector<Pause>{{.start = 0ms, .duration = 4ms, .phases = {4ms}}});
    const Timeline now = runWith(std::vector<Pause>{{.start = 5ms, .duration = 2ms, .phases = {0ms, 2ms}}});
    const QRect plot = draw("pauses", {.timeline = now, .range = {0ms, 8ms}, .previous = &before}).timeArea;
    EXPECT_NEAR(pixelsOf(theme.ghost(), plot) / (1.0 + pixelsOf(theme.phases[1], plot)), 4, 0.1);
}

TEST_F(Charts, RegionsShowTheirKindAndAFreeOneNone) {
    MapStrip strip{.cellSize = 1_KiB, .cells = std::vector<MapStrip::Cell>(1024), .regionSize = 64_KiB};
    std::fill_n(strip.cells.begin(), 128, MapStrip::Cell{1, 255});
    std::fill_n(strip.cells.begin() + 512, 64, MapStrip::Cell{2, 255});
    const Timeline run = runWithSnapshot({.map = {strip}});
    draw("map", {run, {}});
    EXPECT_NEAR(pixelsOf(theme.spaces[1], body()) / (1.0 + pixelsOf(theme.spaces[2], body())), 2, 0.05);
    EXPECT_EQ(pixelsOf(theme.spaces[0], body()), 0);
}

TEST_F(Charts, ANameHasOneColourUnderEveryCollectorAndNoTwoShareOne) {
    const CollectorTerms a{.spaces = {{"nursery"}, {"old"}}, .phases = {{"cards"}, {"roots"}, {"odd"}}};
    const CollectorTerms b{.spaces = {{"eden"}, {"survivor"}, {"old"}},
                           .phases = {{"roots"}, {"sweep"}, {"regions"}}};
    EXPECT_EQ(theme.spaceColours(a)[1], theme.spaceColours(b)[2]);
    EXPECT_EQ(theme.phaseColours(a)[1], theme.phaseColours(b)[0]);
    EXPECT_TRUE(std::ranges::is_permutation(theme.phaseColours(a), theme.phases));
    EXPECT_TRUE(std::ranges::is_permutation(theme.phaseColours(b), theme.phases));
}

}  // namespace
}  // namespace gclab::ui
