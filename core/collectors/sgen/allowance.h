#pragma once

#include <algorithm>

#include "core/settings/units.h"

namespace gclab::sgen {

/// How far the old generation may grow before a full collection is due: by a third of what the last one
/// left, but by no less than four nurseries.
class Allowance {
public:
    /// A soft limit of zero is none.
    Allowance(Bytes nurserySize, Bytes softLimit)
        : softLimit_{softLimit == 0_B ? unlimited : softLimit},
          floor_{std::min(nurserySize * 4, thirdOf(softLimit_))},
          allowance_{floor_} {}

    bool isExceededBy(Bytes size) const { return size > live_ + allowance_; }

    /// After a full collection's sweep.
    void renew(Bytes live) {
        live_ = live;
        allowance_ = std::max(thirdOf(live), floor_);
        if (live + allowance_ > softLimit_)
            allowance_ = std::max(softLimit_ - std::min(live, softLimit_), floor_);
    }

private:
    static constexpr Bytes unlimited = 1024_GiB;

    /// As SGen rounds it.
    static constexpr Bytes thirdOf(Bytes size) { return size * 33 / 100; }

    Bytes softLimit_;
    Bytes floor_;
    Bytes live_;
    Bytes allowance_;
};

}  // namespace gclab::sgen
