#include "core/analysis/pause_distribution.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/range_figures.h"

namespace gclab {

PauseDistribution::PauseDistribution(const PauseRecord& record, TimeRange range) {
    if (range.from <= record.totals().start && record.totals().end <= range.to) {
        counts_.assign(record.durationCounts().begin(), record.durationCounts().end());
        count_ = record.count();
        longest_ = record.totals().longest;
        return;
    }
    const std::uint64_t first = record.firstFrom(range.from);
    count_ = record.firstFrom(range.to) - first;
    if (count_ == 0)
        return;
    counts_ = record.durationCounts(first, first + count_);
    longest_ = pausesIn(record, {record.at(first).start, range.to}).longest;
}

std::optional<ModelTime> PauseDistribution::percentile(double share) const {
    constexpr double roundingError = 1e-7;  // 0.07 times 100 is a little over 7.
    const double rank = share * static_cast<double>(count_) - roundingError;
    std::uint64_t seen = 0;
    for (const auto& [duration, count] : counts_) {
        seen += count;
        if (static_cast<double>(seen) >= rank)
            return std::min(duration, longest_);
    }
    return std::nullopt;
}

std::vector<PauseDistribution::Bin> PauseDistribution::histogram(int binsPerDecade) const {
    int edges = 0;
    const auto nextEdge = [&] {
        return ModelTime{std::llround(std::pow(10.0, static_cast<double>(++edges) / binsPerDecade))};
    };
    std::vector<Bin> bins;
    Bin bin{.to = nextEdge()};
    for (const auto& [duration, count] : counts_) {
        for (; duration >= bin.to; bin = {.from = bin.to, .to = nextEdge()})
            if (bin.count > 0 || !bins.empty())
                bins.push_back(bin);
        bin.count += count;
    }
    if (bin.count > 0)
        bins.push_back(bin);
    return bins;
}

std::vector<PauseDistribution::Step> PauseDistribution::percentileCurve() const {
    std::vector<Step> steps;
    std::uint64_t seen = 0;
    for (const auto& [duration, count] : counts_) {
        seen += count;
        steps.push_back(
            {static_cast<double>(seen) / static_cast<double>(count_), std::min(duration, longest_)});
    }
    return steps;
}

}  // namespace gclab
