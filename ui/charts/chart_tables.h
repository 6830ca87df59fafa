#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/table.h"

namespace gclab::ui {

// The numbers behind each chart, for the scene's own run and range. A table reads that run's timeline for as
// long as it lives.

Table tabulateMap(const Scene& scene);
Table tabulateHeap(const Scene& scene);
Table tabulatePauses(const Scene& scene);
Table tabulateReferences(const Scene& scene);
Table tabulatePins(const Scene& scene);
Table tabulatePromotion(const Scene& scene);
Table tabulateFragmentation(const Scene& scene);
Table tabulateConcurrent(const Scene& scene);
Table tabulateStalls(const Scene& scene);
Table tabulateNodes(const Scene& scene);
Table tabulateAges(const Scene& scene);
Table tabulateTypes(const Scene& scene);
Table tabulateNative(const Scene& scene);
Table tabulateWorkers(const Scene& scene);
Table tabulateHistogram(const Scene& scene);
Table tabulatePercentiles(const Scene& scene);
Table tabulateMmu(const Scene& scene);
Table tabulateLifetimes(const Scene& scene);

/// Which moment the heap map shows: the present, or else the kept snapshot nearest to the selected pause.
const Snapshot& snapshotFor(const Scene& scene);
/// Those of the scene's watch or, for a part of the run, all that the part ran of the watch's tag.
std::vector<std::uint64_t> nodeCountsFor(const Scene& scene);

}  // namespace gclab::ui
