#include "core/tuning/sweep.h"

#include <algorithm>
#include <exception>
#include <sstream>

#include <fmt/core.h>

#include "core/collectors/catalogue.h"
#include "core/settings/spelling.h"
#include "core/tuning/parameters.h"

namespace gclab {
namespace {

std::vector<std::string> itemsOf(const Assignment& list) {
    std::vector<std::string> items;
    std::istringstream stream{list.value};
    for (std::string item; std::getline(stream, item, ',');) {
        item.erase(item.find_last_not_of(' ') + 1).erase(0, item.find_first_not_of(' '));
        if (item.starts_with("00"))
            throw SettingError{list.key, fmt::format("In {}, commas part the values: write 1000, not 1,000.",
                                                     quoteTyped(list.value))};
        items.push_back(item);
    }
    if (items.empty() || items.size() > mostSweepPoints)
        throw SettingError{
            list.key, fmt::format("Give {0} from 1 to {1} values: {0}=V1,V2,... or {0}=LOW..HIGH.", list.key,
                                  formatCount(mostSweepPoints))};
    return items;
}

Axis collectorAxis(const Assignment& list) {
    Axis axis{.key = list.key};
    if (list.value == "all") {
        for (const CollectorInfo& collector : collectors())
            axis.values.push_back(collector.name);
    } else {
        for (const std::string& name : itemsOf(list))
            axis.values.push_back(collectorFor({.settings = {{list.key, name}}}).name);
    }
    return axis;
}

/// The first result of `attempt` that is no SettingError. If all are, it throws the first.
auto firstThatWorks(const auto& candidates, auto attempt) {
    std::exception_ptr first;
    for (const auto& candidate : candidates) {
        try {
            return attempt(candidate);
        } catch (const SettingError&) {
            first = first ? first : std::current_exception();
        }
    }
    std::rethrow_exception(first);
}

std::vector<std::int64_t> valuesOf(const ParameterInfo& parameter, const std::string& item) {
    const std::size_t dots = item.find("..");
    if (dots == std::string::npos)
        return {parameter.parse(item)};
    ParameterInfo ends = parameter;
    ends.powerOfTwo = false;
    std::vector<std::int64_t> steps =
        stepsBetween(parameter, ends.parse(item.substr(0, dots)), ends.parse(item.substr(dots + 2)));
    if (steps.empty())
        throw SettingError{parameter.key,
                           fmt::format("{} has no value in {}: write the lower end first. It must be {}.",
                                       parameter.key, quoteTyped(item), parameter.allowedValues())};
    return steps;
}

/// A value need suit only one of the collectors. Under the others it is an invalid point.
Axis parameterAxis(const Assignment& list, const std::vector<RunRequest>& requests) {
    Axis axis{.key = list.key};
    for (const std::string& item : itemsOf(list)) {
        firstThatWorks(requests, [&](const RunRequest& request) {
            const ParameterInfo parameter = parameterOf(request, list.key);
            for (const std::int64_t value : valuesOf(parameter, item))
                axis.values.push_back(parameter.format(value));
        });
    }
    return axis;
}

void checkShape(const std::vector<Assignment>& lists) {
    std::size_t parameters = 0;
    for (const Assignment& list : lists) {
        if (std::ranges::count(lists, list.key, &Assignment::key) > 1)
            throw SettingError{list.key, fmt::format("{} is varied twice: give all its values in one list.",
                                                     quoteTyped(list.key))};
        if (list.key != collectorKey && ++parameters > mostParameterAxes)
            throw SettingError{list.key,
                               fmt::format("A sweep varies at most {} parameters and the collector, so "
                                           "{} is one too many.",
                                           mostParameterAxes, quoteTyped(list.key))};
    }
}

}  // namespace

std::vector<Axis> parseAxes(const RunRequest& base, std::span<const std::string> texts) {
    std::vector<Assignment> lists(texts.size());
    std::ranges::transform(texts, lists.begin(), Assignment::parse);
    checkShape(lists);

    std::vector<RunRequest> requests{base};
    if (const auto list = std::ranges::find(lists, collectorKey, &Assignment::key); list != lists.end()) {
        requests.clear();
        for (const std::string& name : collectorAxis(*list).values)
            requests.push_back(requestFor(base, {{list->key, name}}));
    }

    std::vector<Axis> axes;
    std::size_t points = 1;
    for (const Assignment& list : lists) {
        axes.push_back(list.key == collectorKey ? collectorAxis(list) : parameterAxis(list, requests));
        points *= axes.back().values.size();
        if (points > mostSweepPoints)
            throw SettingError{list.key, fmt::format("A sweep has at most {} points: give {} fewer values.",
                                                     formatCount(mostSweepPoints), list.key)};
    }
    // If no point at all is valid, the mistake is in the request.
    firstThatWorks(variationsOf(axes),
                   [&](const Variation& variation) { settingsFor(requestFor(base, variation)); });
    return axes;
}

std::vector<Variation> variationsOf(std::span<const Axis> axes) {
    std::vector<Variation> variations(1);
    for (const Axis& axis : axes) {
        std::vector<Variation> longer;
        for (const Variation& variation : variations)
            for (const std::string& value : axis.values)
                longer.emplace_back(variation).push_back({axis.key, value});
        variations = std::move(longer);
    }
    return variations;
}

std::vector<Point> sweep(Runner& runner, std::span<const Axis> axes) {
    return runner.run(variationsOf(axes));
}

}  // namespace gclab
