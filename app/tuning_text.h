#pragma once

#include <span>
#include <string>

#include "core/tuning/advice.h"
#include "core/tuning/goal.h"
#include "core/tuning/least_heap.h"

namespace gclab::app {

/// How to get the same from the real runtime, if the collector models one.
std::string flagsText(const RunRequest& request);

/// A row for each point, in aligned columns.
std::string pointsTable(std::span<const Point> points);

/// The front of trade-offs, then the best point or the nearest miss, with its flags and any caveats.
std::string goalText(const RunRequest& base, const Goal& goal, std::span<const Point> points);

std::string leastHeapText(const RunRequest& request, const LeastHeap& search);

std::string adviceText(const RunRequest& base, std::span<const Advice> advice);

}  // namespace gclab::app
