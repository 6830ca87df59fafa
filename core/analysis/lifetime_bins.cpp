#include "core/analysis/lifetime_bins.h"

namespace gclab {

std::vector<LifetimeBin> lifetimeBins(const Lifetimes& lifetimes) {
    const auto shareOf = [](Bytes part, Bytes whole) {
        return static_cast<double>(part.count()) / static_cast<double>(whole.count());
    };
    Bytes total;
    for (std::size_t bin = 0; bin < Lifetimes::binCount; ++bin)
        total += lifetimes.dead[bin] + lifetimes.surviving[bin];

    std::vector<LifetimeBin> bins;
    double survival = 1;
    Bytes reaching = total;
    for (std::size_t bin = 0; reaching > 0_B; ++bin) {
        const Bytes dead = lifetimes.dead[bin];
        const Bytes surviving = lifetimes.surviving[bin];
        // On average, those that are of this age now have been at risk for half of it.
        survival *= 1 - shareOf(dead, reaching - surviving / 2);
        reaching -= dead + surviving;
        if (reaching < total)
            bins.push_back({.from = Bytes{(std::uint64_t{1} << bin) / 2},
                            .to = Bytes{std::uint64_t{1} << bin},
                            .dead = shareOf(dead, total),
                            .surviving = shareOf(surviving, total),
                            .survival = survival});
    }
    return bins;
}

}  // namespace gclab
