#include "ui/charts/lead_chart.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/settings/spelling.h"
#include "ui/charts/chart_catalogue.h"

namespace gclab::ui {

void checkLeadChart(const Workload& workload) {
    std::vector<std::string> names(chartDefinitions().size());
    std::ranges::transform(chartDefinitions(), names.begin(), &ChartDefinition::name);
    if (!workload.leadChart.empty() && std::ranges::count(names, workload.leadChart) == 0)
        throw SettingError{
            "@chart", fmt::format("In the '// @chart' of {}: a run has no chart {}. {}", workload.name,
                                  quoteTyped(workload.leadChart), suggestionFor(workload.leadChart, names))};
}

}  // namespace gclab::ui
