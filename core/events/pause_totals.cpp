#include "core/events/pause_totals.h"

#include <algorithm>
#include <numeric>

namespace gclab {

ModelTime totalOf(const ReferenceTimes& phases) {
    return std::accumulate(phases.begin(), phases.end(), ModelTime{});
}

PauseTotals PauseTotals::of(const Pause& pause, std::uint64_t index) {
    PauseTotals one{.count = 1,
                    .start = pause.start,
                    .end = pause.end(),
                    .total = pause.duration,
                    .longest = pause.duration,
                    .longestIndex = index,
                    .longestPhases = pause.phases,
                    .longestReferences = pause.references.phases,
                    .figures = pause.figures,
                    .peaks = pause.figures,
                    .fullest = pause.before,
                    .emptiest = pause.after};
    one.byReach[pause.reach] = 1;
    one.kinds.set(pause.kind, pause.reach != Reach::Full);
    for (const ReferenceCounts& counts : pause.references.counts.values)
        one.referencesDiscovered += counts.discovered;
    return one;
}

void PauseTotals::add(const PauseTotals& later) {
    if (later.count == 0)
        return;
    if (count == 0) {
        *this = later;
        return;
    }
    count += later.count;
    end = later.end;
    total += later.total;
    kinds |= later.kinds;
    referencesDiscovered += later.referencesDiscovered;
    if (totalOf(later.longestReferences) > totalOf(longestReferences))
        longestReferences = later.longestReferences;
    for (std::size_t reach = 0; reach < byReach.values.size(); ++reach)
        byReach.values[reach] += later.byReach.values[reach];
    for (std::size_t figure = 0; figure < Figures::size; ++figure) {
        figures.values[figure] += later.figures.values[figure];
        peaks.values[figure] = std::max(peaks.values[figure], later.peaks.values[figure]);
    }
    if (later.longest > longest) {
        longest = later.longest;
        longestIndex = later.longestIndex;
        longestPhases = later.longestPhases;
    }
    if (totalUsed(later.fullest) > totalUsed(fullest))
        fullest = later.fullest;
    if (totalUsed(later.emptiest) < totalUsed(emptiest))
        emptiest = later.emptiest;
}

}  // namespace gclab
