#include "core/tuning/goal_search.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>

#include "core/tuning/least_heap.h"
#include "core/tuning/parameters.h"
#include "core/tuning/sweep.h"

namespace gclab {
namespace {

/// A run that takes this many times as long as the first is given up.
constexpr int slowestCandidate = 10;

/// A parameter, with the rising values that the search may give it.
struct Dial {
    ParameterInfo parameter;
    std::vector<std::int64_t> values;
    /// Where the search starts.
    std::size_t start = 0;
};

Dial dialOf(const ParameterInfo& parameter, std::vector<std::int64_t> values, std::int64_t start) {
    auto place = std::ranges::lower_bound(values, start);
    if (place == values.end() || *place != start)
        place = values.insert(place, start);
    const auto index = static_cast<std::size_t>(place - values.begin());
    return {parameter, std::move(values), index};
}

/// Large sizes take long to simulate, but no longer than others to predict.
Bytes largestWorthTrying(const RunRequest& request) {
    return request.workload.isLogged ? 1024_GiB : 1_GiB;
}

/// It starts at the most that the goal allows, and may go up to four times that, as far as `largest`.
Dial heapDial(const ParameterInfo& heap, std::int64_t start, const Goal& goal, Bytes largest) {
    for (const Goal::Limit& limit : goal.limits)
        if (limit.measure == Measure::Memory)
            start = std::llround(
                std::clamp(limit.amount, static_cast<double>(heap.low), static_cast<double>(heap.high)));
    const Bytes size{static_cast<std::uint64_t>(start)};
    std::vector<std::int64_t> values;
    for (const Bytes rung : heapLadder(heap))
        if (rung <= std::max(size, std::min(size * 4, largest)))
            values.push_back(static_cast<std::int64_t>(rung.count()));
    return dialOf(heap, std::move(values), start);
}

Dial dialFor(const RunRequest& request, const std::string& key, const Goal& goal) {
    constexpr std::size_t positions = 24;
    constexpr std::int64_t leastUsefulSize = 128 << 10;
    const ParameterInfo parameter = parameterOf(request, key);
    const std::int64_t start = valueIn(request, parameter);
    if (key == heapKey)
        return heapDial(parameter, start, goal, largestWorthTrying(request));

    std::int64_t low = parameter.low;
    std::int64_t high = parameter.high;
    if (parameter.unit == Unit::Switch || parameter.unit == Unit::Choice) {
        high = std::max<std::int64_t>(std::ssize(parameter.choices) - 1, 1);
    } else if (parameter.unit == Unit::Size) {
        low = std::max(low, leastUsefulSize);
        high = std::min(valueIn(request, parameterOf(request, heapKey)),
                        static_cast<std::int64_t>(largestWorthTrying(request).count() / 4));
    }
    std::vector<std::int64_t> values = stepsBetween(parameter, low, high, positions);
    if (parameter.optional)
        values.insert(values.begin(), 0);
    return dialOf(parameter, std::move(values), start);
}

/// A compass search (Kolda, Lewis and Torczon, 2003). For least memory it runs inside a bisection of the
/// heap, because a smaller heap mostly needs other changes with it, which steps along one dial at a time
/// would miss.
class GoalSearch {
public:
    GoalSearch(Runner& runner, const Goal& goal, std::vector<Dial> dials, const Variation& fixed)
        : runner_{runner}, goal_{goal}, dials_{std::move(dials)}, fixed_{fixed} {}

    std::vector<Point> run() {
        Position at;
        Dials all;
        Dials others;
        std::optional<std::size_t> heap;
        for (const Dial& dial : dials_) {
            if (dial.parameter.key == heapKey)
                heap = at.size();
            else
                others.push_back(at.size());
            all.push_back(at.size());
            at.push_back(dial.start);
        }
        const Point first = pointAt(bestAmong({at}));
        if (first.outcome == Outcome::Exception)  // No setting cures that.
            return points_;
        if (first.finished())
            patience_ = first.figures.elapsed * slowestCandidate;

        const bool leastHeap = heap && goal_.objective.value_or(Measure::Memory) == Measure::Memory;
        const Position start = at;
        at = leastHeap ? seek(at, others) : scan(at, others);
        if (heap && first.finished() && !meets(at))
            at = bestAmong({at, scanTightHeaps(start, *heap)});
        if (!leastHeap || !meets(at))
            at = descend(heap ? scan(at, {*heap}) : at, all, leastHeap ? Until::Met : Until::Best);
        if (leastHeap && meets(at))
            descend(shrink(at, *heap, others), others, Until::Best);
        return points_;
    }

private:
    /// An index into each dial's values.
    using Position = std::vector<std::size_t>;
    using Dials = std::vector<std::size_t>;
    enum class Until { Met, Best };

    const Point& pointAt(const Position& position) const { return points_[tried_.at(position)]; }
    bool meets(const Position& position) const { return judge(goal_, pointAt(position)).met; }
    std::size_t strideOf(std::size_t dial) const {
        return std::max<std::size_t>(dials_[dial].values.size() / 5, 1);
    }

    /// Runs those that are new, all at once. The first wins a tie.
    Position bestAmong(const std::vector<Position>& positions) {
        std::vector<Variation> variations;
        for (const Position& position : positions) {
            if (!tried_.try_emplace(position, points_.size() + variations.size()).second)
                continue;
            Variation& variation = variations.emplace_back(fixed_);
            for (std::size_t dial = 0; dial < dials_.size(); ++dial)
                variation = with(variation, dials_[dial].parameter, dials_[dial].values[position[dial]]);
        }
        std::ranges::move(runner_.run(variations, patience_), std::back_inserter(points_));
        return std::ranges::min(positions, [this](const Position& one, const Position& other) {
            return isBetter(goal_, pointAt(one), pointAt(other));
        });
    }

    /// Tries each dial in turn over its whole range, in a few strides.
    Position scan(Position at, const Dials& dials) {
        for (const std::size_t dial : dials) {
            std::vector<Position> line{at};
            for (std::size_t index = strideOf(dial) / 2; index < dials_[dial].values.size();
                 index += strideOf(dial))
                line.emplace_back(at)[dial] = index;
            at = bestAmong(line);
        }
        return at;
    }

    /// A tight heap is collected sooner, and so may have shorter pauses. A scan of all sizes strides past it.
    Position scanTightHeaps(const Position& at, std::size_t heap) {
        constexpr std::size_t probes = 8;
        const std::vector<std::int64_t>& sizes = dials_[heap].values;
        const auto used = static_cast<std::int64_t>(pointAt(at).figures.peakUsed.count());
        const auto rungs = static_cast<std::size_t>(std::ranges::lower_bound(sizes, used) - sizes.begin());
        std::vector<Position> line{at};
        for (std::size_t probe = 1; probe <= probes; ++probe)
            line.emplace_back(at)[heap] = std::min(rungs * probe / probes, sizes.size() - 1);
        return bestAmong(line);
    }

    /// Moves to the best neighbour, and looks closer when there is none. A dial that changes nothing is left
    /// alone.
    Position descend(Position at, Dials dials, Until until) {
        for (std::size_t fineness = 2; !runner_.stopped() && (until == Until::Best || !meets(at));) {
            std::vector<Position> around{at};
            for (const std::size_t dial : dials)
                std::ranges::copy(neighboursOf(at, dial, fineness), std::back_inserter(around));
            const Position best = bestAmong(around);
            std::erase_if(dials, [&](std::size_t dial) {
                return std::ranges::all_of(neighboursOf(at, dial, fineness), [&](const Position& neighbour) {
                    return pointAt(neighbour).figures == pointAt(at).figures;
                });
            });
            if (best != at)
                at = best;
            else if (std::ranges::all_of(dials,
                                         [&](std::size_t dial) { return strideOf(dial) / fineness <= 1; }))
                break;
            else
                fineness *= 2;
        }
        return at;
    }

    std::vector<Position> neighboursOf(const Position& at, std::size_t dial, std::size_t fineness) const {
        const std::size_t step = std::max<std::size_t>(strideOf(dial) / fineness, 1);
        std::vector<Position> neighbours;
        if (at[dial] >= step)
            neighbours.emplace_back(at)[dial] -= step;
        if (at[dial] + step < dials_[dial].values.size())
            neighbours.emplace_back(at)[dial] += step;
        return neighbours;
    }

    /// Looks far and then near for any position that meets the goal.
    Position seek(Position at, const Dials& dials) {
        for (const std::size_t dial : dials)
            if (!meets(bestAmong({at})))
                at = scan(at, {dial});
        return pointAt(bestAmong({at})).finished() ? descend(at, dials, Until::Met) : at;
    }

    /// From a position that meets the goal, to the least heap in which the other dials can still meet it.
    Position shrink(Position best, std::size_t heap, const Dials& others) {
        for (std::size_t low = 0; low < best[heap] && !runner_.stopped();) {
            Position at = best;
            at[heap] = std::midpoint(low, best[heap]);
            at = seek(at, others);
            if (meets(at))
                best = at;
            else
                low = at[heap] + 1;
        }
        return best;
    }

    Runner& runner_;
    const Goal& goal_;
    std::vector<Dial> dials_;
    const Variation& fixed_;
    std::optional<ModelTime> patience_;
    std::vector<Point> points_;
    /// Indexes `points_`.
    std::map<Position, std::size_t> tried_;
};

}  // namespace

std::vector<std::string> keysToSearch(const RunRequest& request, const Goal& goal) {
    std::vector<std::string> keys;
    for (const ParameterInfo& parameter : collectorFor(request).parameters) {
        const bool set =
            std::ranges::find(request.settings, parameter.key, &Assignment::key) != request.settings.end();
        if (parameter.prominence == Prominence::Main &&
            (!set || (parameter.key == heapKey && goal.mentions(Measure::Memory))))
            keys.push_back(parameter.key);
    }
    return keys;
}

std::vector<Point> searchForGoal(Runner& runner, const Goal& goal, std::span<const std::string> keys,
                                 const Variation& fixed) {
    const RunRequest request = requestFor(runner.base(), fixed);
    std::vector<Dial> dials;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (std::find(keys.begin(), key, *key) == key)
            dials.push_back(dialFor(request, *key, goal));
    return GoalSearch{runner, goal, std::move(dials), fixed}.run();
}

}  // namespace gclab
