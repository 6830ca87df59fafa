#include "core/simulation/run_request.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/collectors/catalogue.h"
#include "core/heap/heap.h"
#include "core/settings/assignments.h"
#include "core/settings/spelling.h"
#include "core/simulation/predictable_parameters.h"
#include "core/vm/finalizer_schedule.h"
#include "core/vm/native_arrays.h"
#include "core/vm/root_policy.h"

namespace gclab {
namespace {

void refuseWhatCannotBePredicted(const RunRequest& request, const CollectorInfo& collector) {
    const CollectorInfo& logged = collectorFor({.settings = request.workload.settings});
    if (&logged != &collector)
        throw SettingError{collectorKey,
                           fmt::format("The log is of {}, and tells nothing of what {} would cost. Log a run "
                                       "under that collector, and predict from there.",
                                       logged.name, collector.name)};
    const Settings predictable{predictableParametersOf(collector)};
    for (const Assignment& setting : request.settings)
        if (!predictable.has(setting.key) && Settings{collector.parameters}.has(setting.key))
            throw SettingError{setting.key, fmt::format("A log does not tell what another {} would do. Log a "
                                                        "run with it, and predict from there.",
                                                        quoteTyped(setting.key))};
}

std::string_view latestValueOf(const RunRequest& request, std::string_view key, std::string_view initial) {
    std::string_view value = initial;
    for (const auto* assignments : {&request.workload.settings, &request.settings})
        for (const Assignment& assignment : *assignments)
            if (assignment.key == key)
                value = assignment.value;
    return value;
}

}  // namespace

std::vector<ParameterInfo> runParameters() {
    return {vm::rootPolicy.info(), vm::nativeAccess.info(), vm::finalizerLimit.info(),
            stressMode.info(),     timeLimit.info(),        costChoice.info()};
}

const CollectorInfo& collectorFor(const RunRequest& request) {
    const std::string_view name = latestValueOf(request, collectorKey, collectors().front().name);
    const auto found = std::ranges::find(collectors(), name, &CollectorInfo::name);
    if (found != collectors().end())
        return *found;
    std::vector<std::string> names(collectors().size());
    std::ranges::transform(collectors(), names.begin(), &CollectorInfo::name);
    throw SettingError{collectorKey, fmt::format("There is no collector {}. {}", quoteTyped(name),
                                                 suggestionFor(name, names))};
}

CostTableId costTableIdFor(const RunRequest& request) {
    const std::int64_t choice =
        costChoice.info().parse(latestValueOf(request, costChoice.key, costChoices[0]));
    return choice == 0 ? collectorFor(request).costTable : everyCostTable.at(choice - 1);
}

bool belongsToOthers(std::string_view key, const CollectorInfo& collector) {
    const auto hasIt = [key](const CollectorInfo& one) {
        return std::ranges::count(one.parameters, key, &ParameterInfo::key) > 0;
    };
    return !hasIt(collector) && std::ranges::any_of(collectors(), hasIt);
}

std::vector<ParameterInfo> parametersFor(const RunRequest& request) {
    const CollectorInfo& collector = collectorFor(request);
    if (request.workload.isLogged) {
        refuseWhatCannotBePredicted(request, collector);
        return predictableParametersOf(collector);
    }
    std::vector<ParameterInfo> parameters = collector.parameters;
    std::ranges::copy(request.workload.parameters, std::back_inserter(parameters));
    std::ranges::copy(runParameters(), std::back_inserter(parameters));
    return parameters;
}

Settings settingsFor(const RunRequest& request) {
    const CollectorInfo& collector = collectorFor(request);
    std::vector<ParameterInfo> parameters = parametersFor(request);
    for (const ParameterInfo& own : request.workload.parameters)
        if (own.key == collectorKey || std::ranges::count(parameters, own.key, &ParameterInfo::key) > 1)
            throw SettingError{own.key,
                               fmt::format("The program declares a parameter {}, but gclab already has one: "
                                           "give it another key.",
                                           quoteTyped(own.key))};

    Settings settings{std::move(parameters)};
    const auto assignAll = [&](const std::vector<Assignment>& assignments) {
        for (const Assignment& assignment : assignments)
            if (assignment.key != collectorKey)
                settings.assign(assignment);
    };
    std::vector<Assignment> declared = request.workload.settings;
    std::erase_if(declared, [&](const Assignment& one) {
        const bool overridden = std::ranges::count(request.settings, one.key, &Assignment::key) > 0;
        return overridden || (!settings.has(one.key) && belongsToOthers(one.key, collector));
    });
    try {
        assignAll(declared);
    } catch (const SettingError& error) {
        throw SettingError{error.key(),
                           fmt::format("In a '// @set' of {}: {}", request.workload.name, error.what())};
    }
    assignAll(request.settings);
    collector.check(settings);
    return settings;
}

bool allows(RunRequest request, const Assignment& setting) {
    request.settings = withAssignment(request.settings, setting);
    try {
        settingsFor(request);
        return true;
    } catch (const SettingError&) {
        return false;
    }
}

}  // namespace gclab
