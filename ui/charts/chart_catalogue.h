#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "ui/charts/chart.h"

namespace gclab::ui {

/// What a chart is laid out along, which decides where it fits in a window.
enum class ChartForm { Addresses, Time, List };

struct ChartDefinition {
    /// As typed: "pauses".
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    ChartForm form;
    std::unique_ptr<Chart> (*create)();
};

/// Every chart, in the order that a window shows them.
std::span<const ChartDefinition> chartDefinitions();

std::unique_ptr<Chart> makeMapChart();
std::unique_ptr<Chart> makeHeapChart();
std::unique_ptr<Chart> makePausesChart();
std::unique_ptr<Chart> makePinsChart();
std::unique_ptr<Chart> makeTypesChart();
std::unique_ptr<Chart> makeNodesChart();

}  // namespace gclab::ui
