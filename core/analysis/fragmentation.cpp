#include "core/analysis/fragmentation.h"

#include "core/analysis/pause_columns.h"

namespace gclab {

double Fragmentation::share() const {
    return wasted == 0_B ? 0
                         : static_cast<double>(wasted.count()) / static_cast<double>((wasted + used).count());
}

std::vector<Fragmentation> fragmentationColumns(const PauseRecord& record, TimeRange range, int columns) {
    std::vector<Fragmentation> result;
    for (const PauseTotals& group : pauseColumns(record, range, columns))
        result.push_back({.time = group.end,
                          .wasted = Bytes{group.peaks[Figure::FragmentedBytes]},
                          .used = totalUsed(group.emptiest)});
    return result;
}

}  // namespace gclab
