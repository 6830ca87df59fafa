#include "ui/charts/chart_catalogue.h"

#include <array>

#include "ui/charts/chart_names.h"

namespace gclab::ui {

std::span<const ChartDefinition> chartDefinitions() {
    static constexpr auto definitions = std::to_array<ChartDefinition>({
        {"map", "Heap map", "Memory in address order, by space or by region, with pinned objects marked",
         ChartForm::Addresses, makeMapChart, "cementing"},
        {"heap", "Heap in use", "Bytes in use over model time, by space", ChartForm::Time, makeHeapChart,
         "cementing"},
        {"pauses", "Pauses", "How long each pause took, stacked by phase", ChartForm::Time, makePausesChart,
         "cementing"},
        {"references", "Reference phases",
         "Each pause's time on soft, weak, final and phantom references, by phase", ChartForm::Time,
         makeReferencesChart, "soft-references"},
        {"pins", "Pins per collection", "Pinned objects and what they cost, per collection", ChartForm::Time,
         makePinsChart, "pinned-buffers"},
        {"promotion", "Promotion", "Bytes that each collection moved in with the old objects",
         ChartForm::Time, makePromotionChart, "cementing"},
        {"nodes", "Node counts", "How often each kind of syntax node ran, and the hottest nodes' source",
         ChartForm::List, makeNodesChart, "node-counts"},
        {"ages", "Survivors by age", "What one collection kept young, by age, with the tenuring threshold",
         ChartForm::OnePause, makeAgesChart, "soft-references"},
        {"types", "Allocation by type",
         "Bytes allocated, with each type's size, descriptor and reference words", ChartForm::List,
         makeTypesChart, "descriptors"},
        {"native", "One native access",
         "The mean cost of lending an array to native code, by type and length", ChartForm::List,
         makeNativeChart, "native-arrays"},
        {"workers", "Reference processing", "One pause's references, by phase, type and worker",
         ChartForm::OnePause, makeWorkersChart, "soft-references"},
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
