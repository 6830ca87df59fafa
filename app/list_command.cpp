#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "app/commands.h"
#include "core/collectors/catalogue.h"
#include "core/files/lesson.h"
#include "core/files/source_reader.h"
#include "ui/charts/chart_names.h"

namespace gclab::app {
namespace {

void printRow(std::string_view name, std::string_view text) {
    fmt::print("{:<17} {}\n", name, text);
}

void listWorkloads(const ListCommand& /*command*/) {
    for (const Workload& workload : builtInWorkloads())
        printRow(workload.name,
                 workload.caption + (workload.models.empty() ? "" : " After " + workload.models + "."));
}

void listCollectors(const ListCommand& /*command*/) {
    for (const CollectorInfo& collector : collectors())
        printRow(collector.name, fmt::format("{}. {}", collector.title, collector.summary));
}

void listParametersOf(std::string_view owner, const std::vector<ParameterInfo>& parameters) {
    for (const ParameterInfo& parameter : parameters)
        printRow(parameter.key, fmt::format("{} ({}: {}; default {}{})", parameter.help, owner,
                                            parameter.allowedValues(), parameter.format(parameter.initial),
                                            parameter.flag.empty() ? "" : "; like " + parameter.flag));
}

void listParameters(const ListCommand& command) {
    const std::vector<Workload> workloads =
        command.source.empty() ? builtInWorkloads() : std::vector{loadWorkload(command.source)};
    printRow(collectorKey, fmt::format("The collector. (any run: see 'gclab list collectors'; default {})",
                                       collectors().front().name));
    for (const CollectorInfo& collector : collectors())
        listParametersOf(collector.name, collector.parameters);
    listParametersOf("any run", runParameters());
    for (const Workload& workload : workloads)
        listParametersOf("workload " + workload.name, workload.parameters);
}

void listCharts(const ListCommand& /*command*/) {
    for (const ui::ChartName& chart : ui::chartNames())
        printRow(chart.name, chart.summary);
}

void listLessons(const ListCommand& /*command*/) {
    for (const Lesson& lesson : builtInLessons())
        printRow(lesson.name, lesson.title);
}

struct Listing {
    std::string_view kind;
    void (*print)(const ListCommand&);
};

constexpr std::array<Listing, 5> listings{{{"workloads", listWorkloads},
                                           {"collectors", listCollectors},
                                           {"parameters", listParameters},
                                           {"charts", listCharts},
                                           {"lessons", listLessons}}};

}  // namespace

std::vector<std::string> ListCommand::kinds() {
    std::vector<std::string> names(listings.size());
    std::ranges::transform(listings, names.begin(), &Listing::kind);
    return names;
}

int execute(const ListCommand& command) {
    std::ranges::find(listings, command.kind, &Listing::kind)->print(command);
    return 0;
}

}  // namespace gclab::app
