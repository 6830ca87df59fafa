#include "core/tuning/least_heap.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "core/tuning/parameters.h"

namespace gclab {
namespace {

/// HotSpot rounds its heap up to this.
constexpr Bytes heapGrain = 2_MiB;
/// A program that leaks fills any heap, so one that fails in this much is not given more.
constexpr Bytes mostWorthTrying = 4_GiB;
constexpr std::array multiplesInQuarters{4U, 5U, 6U, 8U, 12U, 16U, 24U};

class HeapProbe {
public:
    HeapProbe(Runner& runner, const Variation& fixed)
        : runner_{runner},
          fixed_{fixed},
          heap_{parameterOf(requestFor(runner.base(), fixed), heapKey)},
          ladder_{heapLadder(heap_)} {}

    LeastHeap find() {
        LeastHeap result;
        if (const auto roomy = findRoomyRung())
            result.size = ladder_[narrowFrom(*roomy)];
        for (const auto& [size, point] : tried_)
            result.probes.push_back(point);
        if (runner_.stopped())
            result.size.reset();
        if (result.size)
            result.curve = curveFrom(*result.size);
        return result;
    }

private:
    /// The request's own heap, or a larger one if that is too small.
    std::optional<std::size_t> findRoomyRung() {
        Bytes size{static_cast<std::uint64_t>(valueIn(requestFor(runner_.base(), fixed_), heap_))};
        for (;; size = std::min(size * 4, mostWorthTrying)) {
            const auto rung = std::min(std::ranges::lower_bound(ladder_, size), ladder_.end() - 1);
            tryAll({*rung});
            const Point& point = tried_.at(*rung);
            if (point.finished()) {
                patience_ = point.figures.elapsed * slowestWorthWaitingFor;
                return rung - ladder_.begin();
            }
            if (size >= mostWorthTrying || (point.outcome && point.outcome != Outcome::OutOfMemory))
                return std::nullopt;
        }
    }

    /// Two probes cut the rungs in three. Their number is fixed, so that the threads have no say in the
    /// result.
    std::size_t narrowFrom(std::size_t enough) {
        for (std::size_t low = 0; low < enough && !runner_.stopped();) {
            const std::size_t lower = low + (enough - low) / 3;
            const std::size_t upper = low + (enough - low) * 2 / 3;
            tryAll({ladder_[lower], ladder_[upper]});
            if (!tried_.at(ladder_[upper]).finished()) {
                low = upper + 1;
            } else if (!tried_.at(ladder_[lower]).finished()) {
                low = lower + 1;
                enough = upper;
            } else {
                enough = lower;
            }
        }
        return enough;
    }

    std::vector<Point> curveFrom(Bytes least) {
        std::vector<Bytes> sizes;
        for (const unsigned quarters : multiplesInQuarters)
            if (const Bytes size = (least * quarters / 4).roundedUpTo(heapGrain);
                size <= ladder_.back() && (sizes.empty() || size > sizes.back()))
                sizes.push_back(size);
        tryAll(sizes);
        std::vector<Point> curve(sizes.size());
        std::ranges::transform(sizes, curve.begin(), [this](Bytes size) { return tried_.at(size); });
        return curve;
    }

    void tryAll(std::vector<Bytes> sizes) {
        std::erase_if(sizes, [this](Bytes size) { return !tried_.try_emplace(size).second; });
        std::vector<Variation> variations(sizes.size());
        std::ranges::transform(sizes, variations.begin(), [this](Bytes size) {
            return with(fixed_, heap_, static_cast<std::int64_t>(size.count()));
        });
        const std::vector<Point> points = runner_.run(variations, patience_);
        for (std::size_t index = 0; index < sizes.size(); ++index)
            tried_[sizes[index]] = points[index];
    }

    Runner& runner_;
    const Variation& fixed_;
    ParameterInfo heap_;
    std::vector<Bytes> ladder_;
    std::optional<ModelTime> patience_;
    std::map<Bytes, Point> tried_;
};

}  // namespace

std::vector<Bytes> heapLadder(const ParameterInfo& heap) {
    constexpr std::uint64_t rungsPerDoubling = 32;
    const Bytes low{static_cast<std::uint64_t>(heap.low)};
    const Bytes high{static_cast<std::uint64_t>(heap.high)};
    std::vector<Bytes> ladder;
    for (Bytes size = low.roundedUpTo(heapGrain); size <= high;
         size += std::max(heapGrain, Bytes{std::bit_floor(size.count()) / rungsPerDoubling}))
        ladder.push_back(size);
    return ladder;
}

LeastHeap findLeastHeap(Runner& runner, const Variation& fixed) {
    return HeapProbe{runner, fixed}.find();
}

}  // namespace gclab
