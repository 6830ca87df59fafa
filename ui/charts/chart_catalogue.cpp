#include "ui/charts/chart_catalogue.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/settings/spelling.h"
#include "ui/charts/chart_names.h"
#include "ui/charts/chart_tables.h"
#include "ui/charts/profile_exhibits.h"
#include "ui/charts/tuning_charts.h"

namespace gclab::ui {

std::span<const ChartDefinition> chartDefinitions() {
    static constexpr auto definitions = std::to_array<ChartDefinition>({
        {"map", "Heap map", "Memory in address order, by space or by region, with pinned objects marked",
         ChartForm::Addresses, makeMapChart, tabulateMap, "cementing"},
        {"heap", "Heap in use", "Bytes in use over time, by space", ChartForm::Time, makeHeapChart,
         tabulateHeap, "cementing"},
        {"pauses", "Pauses", "How long each pause took, stacked by phase", ChartForm::Time, makePausesChart,
         tabulatePauses, "cementing"},
        {"references", "Reference phases",
         "Each pause's time on soft, weak, final and phantom references, by phase", ChartForm::Time,
         makeReferencesChart, tabulateReferences, "soft-references"},
        {"pins", "Pins per collection", "Pinned objects and what they cost, per collection", ChartForm::Time,
         makePinsChart, tabulatePins, "pinned-buffers"},
        {"promotion", "Promotion", "Bytes that each collection moved in with the old objects",
         ChartForm::Time, makePromotionChart, tabulatePromotion, "cementing"},
        {"nodes", "Node counts", "How often each kind of syntax node ran, and the hottest nodes' source",
         ChartForm::List, makeNodesChart, tabulateNodes, "node-counts"},
        {"ages", "Survivors by age", "What one collection kept young, by age, with the tenuring threshold",
         ChartForm::OnePause, makeAgesChart, tabulateAges, "references"},
        {"types", "Allocation by type",
         "Bytes allocated, with each type's size, descriptor and reference words", ChartForm::List,
         makeTypesChart, tabulateTypes, "descriptors"},
        {"native", "One native access",
         "The mean cost of lending an array to native code, by type and length", ChartForm::List,
         makeNativeChart, tabulateNative, "native-arrays"},
        {"workers", "Reference processing", "One pause's references, by phase, type and worker",
         ChartForm::OnePause, makeWorkersChart, tabulateWorkers, "soft-references"},
        {"fragmentation", "Fragmentation", "The share of occupied memory that each collection left in gaps",
         ChartForm::Time, makeFragmentationChart, tabulateFragmentation, "pinned-buffers"},
        {"concurrent", "Concurrent work",
         "The share of the time in which the collector worked beside the program, by task", ChartForm::Time,
         makeConcurrentChart, tabulateConcurrent, ""},
        {"stalls", "Stalls", "How long single threads waited for a concurrent collector", ChartForm::Time,
         makeStallsChart, tabulateStalls, ""},
        {"histogram", "Pause histogram", "How many pauses there were of each length", ChartForm::Curve,
         makeHistogramChart, tabulateHistogram, "cementing"},
        {"percentiles", "Pause percentiles", "The length that each share of the pauses does not exceed",
         ChartForm::Curve, makePercentilesChart, tabulatePercentiles, "cementing"},
        {"mmu", "Mutator utilisation", "The least share of any window of time that the program gets",
         ChartForm::Curve, makeMmuChart, tabulateMmu, "cementing"},
        {"lifetimes", "Object lifetimes", "The ages at which collections found objects dead, from a sample",
         ChartForm::Curve, makeLifetimesChart, tabulateLifetimes, "cementing"},
    });
    return definitions;
}

const ChartDefinition& chartNamed(std::string_view name) {
    const auto chart = std::ranges::find(chartDefinitions(), name, &ChartDefinition::name);
    if (chart != chartDefinitions().end())
        return *chart;
    std::vector<std::string> names;
    for (const ChartName& known : chartNames())
        names.push_back(known.name);
    throw std::invalid_argument{"There is no chart " + quoteTyped(name) + ". " + suggestionFor(name, names)};
}

std::vector<ChartName> chartNames() {
    std::vector<ChartName> names;
    for (const ChartDefinition& chart : chartDefinitions())
        names.push_back({std::string{chart.name}, std::string{chart.summary}});
    for (const ProfileChart& chart : profileCharts)
        names.push_back({std::string{chart.name}, std::string{chart.summary}});
    for (const TuningChart& chart : tuningCharts())
        names.push_back({std::string{chart.name}, std::string{chart.summary}});
    return names;
}

}  // namespace gclab::ui
