#include "ui/charts/chart_catalogue.h"

#include <array>

#include "ui/charts/chart_names.h"

namespace gclab::ui {

std::span<const ChartDefinition> chartDefinitions() {
    static constexpr auto definitions = std::to_array<ChartDefinition>({
        {"map", "Heap map", "Memory in address order, with pinned and cemented objects marked",
         ChartForm::Addresses, makeMapChart},
        {"heap", "Heap in use", "Bytes in use over model time, by space", ChartForm::Time, makeHeapChart},
        {"pauses", "Pauses", "How long each pause took, stacked by phase", ChartForm::Time, makePausesChart},
        {"pins", "Pins per collection",
         "Pinned objects, cemented objects and remembered slots, per collection", ChartForm::Time,
         makePinsChart},
        {"types", "Allocation by type",
         "Bytes allocated, with each type's size, descriptor and reference words", ChartForm::List,
         makeTypesChart},
        {"nodes", "Node counts", "How often each kind of syntax node ran, and the hottest nodes' source",
         ChartForm::List, makeNodesChart},
    });
    return definitions;
}

std::vector<ChartName> chartNames() {
    std::vector<ChartName> names;
    for (const ChartDefinition& chart : chartDefinitions())
        names.push_back({std::string{chart.name}, std::string{chart.summary}});
    return names;
}

}  // namespace gclab::ui
