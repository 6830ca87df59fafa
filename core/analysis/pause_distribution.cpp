#include "core/analysis/pause_distribution.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gclab {
namespace {

/// Counts durations to three significant digits, in a flat table, which is many times quicker than a map.
class DurationTable {
public:
    void add(ModelTime duration) {
        // Neighbouring pauses are alike, so the decade is mostly the last one's.
        while (duration.count() / 1000 >= unit_) {
            unit_ *= 10;
            ++decade_;
        }
        while (decade_ > 0 && duration.count() / 100 < unit_) {
            unit_ /= 10;
            --decade_;
        }
        ++counts_[decade_][static_cast<std::size_t>((duration.count() + unit_ / 2) / unit_)];
    }

    std::vector<std::pair<ModelTime, std::uint64_t>> rising() const {
        std::vector<std::pair<ModelTime, std::uint64_t>> result;
        ModelTime unit{1};
        for (const auto& decade : counts_) {
            for (std::size_t digits = 0; digits < decade.size(); ++digits) {
                if (decade[digits] == 0)
                    continue;
                const ModelTime duration = unit * static_cast<std::int64_t>(digits);
                if (result.empty() || result.back().first != duration)  // 1000 units are 100 of the next.
                    result.emplace_back(duration, 0);
                result.back().second += decade[digits];
            }
            unit *= 10;
        }
        return result;
    }

private:
    std::vector<std::array<std::uint64_t, 1001>> counts_{17};
    std::size_t decade_ = 0;
    std::int64_t unit_ = 1;
};

}  // namespace

PauseDistribution::PauseDistribution(const PauseRecord& record, TimeRange range) {
    if (range.from <= record.totals().start && record.totals().end <= range.to) {
        counts_.assign(record.durationCounts().begin(), record.durationCounts().end());
        count_ = record.count();
        longest_ = record.totals().longest;
        return;
    }
    constexpr std::uint64_t fewEnoughForTheCache = 4096;
    const std::uint64_t first = record.firstFrom(range.from);
    count_ = record.firstFrom(range.to) - first;
    DurationTable table;
    for (std::uint64_t done = 0; done < count_; done += fewEnoughForTheCache) {
        for (const PauseSpan& pause :
             record.spans(first + done, first + std::min(done + fewEnoughForTheCache, count_))) {
            table.add(pause.duration);
            longest_ = std::max(longest_, pause.duration);
        }
    }
    counts_ = table.rising();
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
