#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "ui/charts/chart.h"
#include "ui/charts/table.h"

namespace gclab::ui {

/// What a chart is laid out along, which decides where it fits in a window. `OnePause` follows the
/// selection, and a `Curve` has an x axis of its own.
enum class ChartForm { Addresses, Time, List, OnePause, Curve };

struct ChartDefinition {
    /// As typed: "pauses".
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    ChartForm form;
    std::unique_ptr<Chart> (*create)();
    /// Its numbers, for the scene's own run.
    Table (*tabulate)(const Scene&);
    /// A built-in workload that fills it. Empty if it is chiefly for logs.
    std::string_view example;
};

/// Every chart, in the order that a window shows them, and finds room for them.
std::span<const ChartDefinition> chartDefinitions();

/// Throws std::invalid_argument, with a suggestion, if there is none.
const ChartDefinition& chartNamed(std::string_view name);

std::unique_ptr<Chart> makeMapChart();
std::unique_ptr<Chart> makeHeapChart();
std::unique_ptr<Chart> makePausesChart();
std::unique_ptr<Chart> makeReferencesChart();
std::unique_ptr<Chart> makePinsChart();
std::unique_ptr<Chart> makePromotionChart();
std::unique_ptr<Chart> makeTypesChart();
std::unique_ptr<Chart> makeNodesChart();
std::unique_ptr<Chart> makeAgesChart();
std::unique_ptr<Chart> makeNativeChart();
std::unique_ptr<Chart> makeWorkersChart();
std::unique_ptr<Chart> makeFragmentationChart();
std::unique_ptr<Chart> makeConcurrentChart();
std::unique_ptr<Chart> makeStallsChart();
std::unique_ptr<Chart> makeHistogramChart();
std::unique_ptr<Chart> makePercentilesChart();
std::unique_ptr<Chart> makeMmuChart();
std::unique_ptr<Chart> makeLifetimesChart();

}  // namespace gclab::ui
