#include "core/analysis/worker_spread.h"

#include <algorithm>

namespace gclab {

WorkerSpread spreadOf(const ReferenceBreakdown::Pass& pass) {
    if (pass.workers.empty())
        return {};
    WorkerSpread spread{.least = ModelTime::max()};
    for (const ReferenceBreakdown::Share& share : pass.workers) {
        spread.least = std::min(spread.least, share.time);
        spread.most = std::max(spread.most, share.time);
        spread.sum += share.time;
        spread.references += share.references;
    }
    spread.mean = spread.sum / std::ssize(pass.workers);
    return spread;
}

}  // namespace gclab
