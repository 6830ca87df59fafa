#include "ui/charts/tuning_runs.h"

#include <algorithm>
#include <utility>

#include "core/collectors/catalogue.h"

namespace gclab::ui {

bool isPredicted(const SavedTuning& tuning) {
    return tuning.base.workload.isLogged;
}

bool wasTried(const Point& point) {
    return point.outcome != Outcome::Cancelled;
}

std::vector<const Point*> runsOf(const SavedTuning& tuning) {
    std::vector<const Point*> runs;
    for (const Point& point : tuning.points) {
        if (wasTried(point))
            runs.push_back(&point);
    }
    for (const LeastHeap& least : tuning.leastHeaps) {
        for (const auto* points : {&least.probes, &least.curve}) {
            for (const Point& point : *points) {
                const auto isSame = [&](const Point* run) { return run->settings == point.settings; };
                if (wasTried(point) && std::ranges::none_of(runs, isSame))
                    runs.push_back(&point);
            }
        }
    }
    return runs;
}

std::string collectorOf(const SavedTuning& tuning, const Point& point) {
    const std::string own = point.valueOf(collectorKey);
    return own.empty() ? collectorFor(tuning.base).name : own;
}

std::vector<std::string> collectorsOf(const SavedTuning& tuning) {
    std::vector<std::string> names;
    const auto add = [&](const Point& point) {
        if (std::string name = collectorOf(tuning, point); std::ranges::count(names, name) == 0)
            names.push_back(std::move(name));
    };
    std::ranges::for_each(tuning.points, add);
    for (const LeastHeap& least : tuning.leastHeaps)
        std::ranges::for_each(least.probes, add);
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return std::ranges::find(collectors(), name, &CollectorInfo::name);
    });
    return names;
}

std::vector<RunRequest> requestsByCollector(const SavedTuning& tuning) {
    std::vector<RunRequest> requests;
    for (const std::string& name : collectorsOf(tuning)) {
        RunRequest& request = requests.emplace_back(tuning.base);
        // A saved file may name a collector of another release.
        if (std::ranges::count(collectors(), name, &CollectorInfo::name) > 0)
            request.settings.push_back({std::string{collectorKey}, name});
    }
    return requests;
}

std::vector<Axis> parameterAxesOf(const SavedTuning& tuning) {
    std::vector<Axis> axes = tuning.axes;
    std::erase_if(axes, [](const Axis& axis) { return axis.key == collectorKey; });
    return axes;
}

std::vector<std::string> variedKeysOf(const SavedTuning& tuning) {
    std::vector<std::string> keys;
    for (const Point* run : runsOf(tuning)) {
        for (const Assignment& setting : run->settings) {
            if (std::ranges::count(keys, setting.key) == 0)
                keys.push_back(setting.key);
        }
    }
    return keys;
}

std::vector<const Point*> rankedRunsOf(const SavedTuning& tuning) {
    std::vector<const Point*> runs = runsOf(tuning);
    if (!tuning.goal)
        return runs;
    std::ranges::stable_sort(
        runs, [&](const Point* one, const Point* other) { return isBetter(*tuning.goal, *one, *other); });
    // The answer leads, even if it won only a near tie.
    if (const std::optional<std::size_t> best = bestOf(*tuning.goal, tuning.points))
        std::ranges::stable_partition(runs, [&](const Point* run) { return run == &tuning.points[*best]; });
    return runs;
}

std::optional<Bytes> leastHeapOf(const SavedTuning& tuning) {
    std::optional<Bytes> least;
    for (const LeastHeap& found : tuning.leastHeaps) {
        if (found.size > Bytes{} && (!least || found.size < least))
            least = found.size;
    }
    return least;
}

Goal goalOf(const SavedTuning& tuning, Measure measure) {
    return tuning.goal.value_or(Goal{.objective = measure});
}

bool madeNoDifference(const SavedTuning& tuning, Measure measure) {
    std::vector<double> amounts;
    for (const Point& point : tuning.points) {
        if (point.finished())
            amounts.push_back(amountOf(measure, point.figures));
    }
    return !tuning.goal && amounts.size() > 1 && std::ranges::min(amounts) == std::ranges::max(amounts);
}

std::optional<ParameterInfo> parameterNamed(const RunRequest& request, const std::string& key) {
    const std::vector<ParameterInfo> ofAnyRun = runParameters();
    std::vector lists{&collectorFor(request).parameters, &request.workload.parameters, &ofAnyRun};
    for (const CollectorInfo& collector : collectors())
        lists.push_back(&collector.parameters);
    for (const auto* list : lists) {
        if (const auto found = std::ranges::find(*list, key, &ParameterInfo::key); found != list->end())
            return *found;
    }
    return std::nullopt;
}

Measure leadMeasureOf(const SavedTuning& tuning) {
    if (!tuning.goal)
        return tuning.axes.empty() ? Measure::Elapsed : Measure::PauseTotal;
    const std::vector<Measure> measures = tuning.goal->tradeOffs();
    return measures[measures.front() == Measure::Memory ? 1 : 0];
}

}  // namespace gclab::ui
