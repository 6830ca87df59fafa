#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

// What a sweep or a search holds.

bool isPredicted(const SavedTuning& tuning);
/// Whether it has run, or been refused. The others are waiting, or were cancelled.
bool wasTried(const Point& point);
/// Every point that was tried, once each.
std::vector<const Point*> runsOf(const SavedTuning& tuning);
std::string collectorOf(const SavedTuning& tuning, const Point& point);
/// Those that have a run or are waiting for one, in the order of the catalogue.
std::vector<std::string> collectorsOf(const SavedTuning& tuning);
/// The starting request, under each of those.
std::vector<RunRequest> requestsByCollector(const SavedTuning& tuning);
/// Those of a sweep, less the collector's.
std::vector<Axis> parameterAxesOf(const SavedTuning& tuning);
/// Those that some run sets, in the order that they first appear.
std::vector<std::string> variedKeysOf(const SavedTuning& tuning);
/// The best for the goal first, and those that did not finish last. With no goal, as `runsOf` has them.
std::vector<const Point*> rankedRunsOf(const SavedTuning& tuning);
/// The least of the least heaps, if any has been found.
std::optional<Bytes> leastHeapOf(const SavedTuning& tuning);
/// The goal of a search. For a sweep with none, the best value of `measure`.
Goal goalOf(const SavedTuning& tuning, Measure measure);
/// Whether it is a sweep with no goal whose finished runs, two or more, are equal in `measure`.
bool madeNoDifference(const SavedTuning& tuning, Measure measure);
/// Of the workload, the run or any collector.
std::optional<ParameterInfo> parameterNamed(const RunRequest& request, const std::string& key);
/// The figure that says most about these results.
Measure leadMeasureOf(const SavedTuning& tuning);

}  // namespace gclab::ui
