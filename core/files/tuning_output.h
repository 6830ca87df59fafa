#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/tuning/advice.h"
#include "core/tuning/goal.h"
#include "core/tuning/least_heap.h"

namespace gclab {

/// The keys that any of the points sets, in the order in which they first appear.
std::vector<std::string> keysSetBy(std::span<const Point> points);

/// A row for each point: its settings, its outcome and, if it ran, its figures.
std::string pointsCsv(std::span<const Point> points);

/// An array of `summaries`, each from `summaryJson`. Where one is empty, its point says why nothing ran.
std::string sweepJson(std::span<const Point> points, std::span<const std::string> summaries);

std::string goalJson(const Goal& goal, std::span<const Point> points);
std::string leastHeapJson(std::span<const LeastHeap> searches);
std::string adviceJson(std::span<const Advice> advice);

}  // namespace gclab
