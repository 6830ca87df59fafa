#include "core/tuning/goal.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <tuple>

#include <fmt/core.h>

#include "core/settings/plural.h"

namespace gclab {
namespace {

/// Less is better.
double costIn(Measure measure, const Point& point) {
    return amountOf(measure, point.judgedFigures()) * (measure == Measure::Throughput ? -1 : 1);
}

/// The share by which the limit is missed, or 0.
double missOf(const Goal::Limit& limit, const Point& point) {
    const double excess = amountOf(limit.measure, point.judgedFigures()) / limit.amount - 1;
    return std::max(limit.measure == Measure::Throughput ? -excess : excess, 0.0);
}

double distanceFrom(const Goal& goal, const Point& point) {
    if (!point.finished())
        return std::numeric_limits<double>::infinity();
    double distance = 0;
    for (const Goal::Limit& limit : goal.limits)
        distance += missOf(limit, point);
    return distance;
}

/// Among runs that miss the goal, a difference of this share is not worth a change of settings.
constexpr double nearTie = 0.05;

/// No further from the limits, clearly better in the objective or the total pause, and not clearly worse in
/// the other.
bool isWorthTheChange(const Goal& goal, const Point& from, const Point& to) {
    if (distanceFrom(goal, to) > distanceFrom(goal, from))
        return false;
    bool gains = false;
    for (const Measure measure : {goal.objective.value_or(Measure::Memory), Measure::PauseTotal}) {
        const double gain = costIn(measure, from) - costIn(measure, to);
        const double slight = nearTie * std::abs(costIn(measure, from));
        if (gain < -slight)
            return false;
        gains = gains || gain > slight;
    }
    return gains;
}

/// Whether it misses only limits that `nearest` misses too, and each by hardly more. A prediction cannot tell
/// apart figures that differ by little of its own margin.
bool missesAlike(const Goal& goal, const Point& point, const Point& nearest) {
    return point.finished() && std::ranges::all_of(goal.limits, [&](const Goal::Limit& limit) {
               const auto burdenOf = [&](const PointFigures& figures) {
                   return limit.measure == Measure::Throughput ? 1 - figures.throughput
                                                               : amountOf(limit.measure, figures);
               };
               const double least = burdenOf(nearest.judgedFigures());
               const double slack = std::max(nearTie * least, (least - burdenOf(nearest.figures)) / 2);
               return missOf(limit, point) == 0 ||
                      (missOf(limit, nearest) > 0 && burdenOf(point.judgedFigures()) <= least + slack);
           });
}

/// A search starts from the user's settings and moves away from them, so its earlier runs are the plainer.
std::size_t plainestMiss(const Goal& goal, std::span<const Point> points, const Point& nearest) {
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (missesAlike(goal, points[index], nearest) &&
            (!chosen || isWorthTheChange(goal, points[*chosen], points[index])))
            chosen = index;
    return *chosen;
}

std::vector<std::string> caveatsFor(const Goal& goal, const PointFigures& figures) {
    std::vector<std::string> caveats;
    if (figures.pauses == 0)
        caveats.emplace_back("The run never collected, so it says nothing of what a longer one would do.");
    else if (!hasP99(figures.pauses))
        caveats.push_back(fmt::format(
            "With only {}, {}.", counted(figures.pauses, "pause"),
            goal.mentions(Measure::P99) ? "the longest stands in for p99" : "a longer run might do worse"));
    if (figures.throughput < 0.25 && !goal.limits.empty() && !goal.mentions(Measure::Throughput))
        caveats.push_back(fmt::format("Pauses take {:.0f}% of its time. The goal can ask for throughput too.",
                                      100 * (1 - figures.throughput)));
    if (figures.oldSpaceGrowing)
        caveats.emplace_back(
            "The old space was still growing, uncollected, when the run ended. A longer run would have to "
            "collect it.");
    return caveats;
}

}  // namespace

double amountOf(Measure measure, const PointFigures& figures) {
    const auto amount = [](auto quantity) { return static_cast<double>(quantity.count()); };
    switch (measure) {
        case Measure::P99: return amount(shownP99(figures.p99, figures.pauses).value_or(figures.longest));
        case Measure::LongestPause: return amount(figures.longest);
        case Measure::PauseTotal: return amount(figures.pauseTotal);
        case Measure::Throughput: return figures.throughput;
        case Measure::Elapsed: return amount(figures.elapsed);
        case Measure::Memory: break;
    }
    return amount(figures.heap);
}

std::string formatAmount(Measure measure, double amount) {
    if (measure == Measure::Throughput) {
        // A run that pauses at all should not read as 100%.
        constexpr int mostDecimals = 5;
        int decimals = 1;
        while (amount < 1 && decimals < mostDecimals && 100 * (1 - amount) * std::pow(10, decimals) <= 0.5)
            ++decimals;
        return fmt::format("{:.{}f}%", 100 * amount, decimals);
    }
    return measure == Measure::Memory ? formatBytes(Bytes{static_cast<std::uint64_t>(amount)})
                                      : formatTime(ModelTime{std::llround(amount)});
}

bool Goal::mentions(Measure measure) const {
    return objective == measure || std::ranges::find(limits, measure, &Limit::measure) != limits.end();
}

std::vector<Measure> Goal::tradeOffs() const {
    std::vector<Measure> measures{objective.value_or(Measure::Memory)};
    const auto add = [&](Measure measure) {
        if (std::ranges::find(measures, measure) == measures.end())
            measures.push_back(measure);
    };
    for (const Limit& limit : limits)
        add(limit.measure);
    for (const Measure spare : {Measure::Memory, Measure::Throughput})
        if (measures.size() < 2)
            add(spare);
    return measures;
}

Verdict judge(const Goal& goal, const Point& point) {
    Verdict verdict{.distance = distanceFrom(goal, point)};
    if (!point.finished()) {
        verdict.misses.push_back(fmt::format("the run did not finish ({})", point.outcomeName()));
        return verdict;
    }
    for (const Goal::Limit& limit : goal.limits)
        if (missOf(limit, point) > 0)
            verdict.misses.push_back(fmt::format(
                "{} {} {}, not {}", nameOf(limit.measure), point.prediction ? "may be" : "is",
                formatAmount(limit.measure, amountOf(limit.measure, point.judgedFigures())), limit.text()));
    verdict.met = verdict.misses.empty();
    verdict.caveats = caveatsFor(goal, point.figures);
    if (point.prediction)
        std::ranges::copy(point.prediction->cautions, std::back_inserter(verdict.caveats));
    return verdict;
}

bool isBetter(const Goal& goal, const Point& one, const Point& other) {
    const auto rankOf = [&](const Point& point) {
        return std::tuple{distanceFrom(goal, point), costIn(goal.objective.value_or(Measure::Memory), point),
                          costIn(Measure::Throughput, point), costIn(Measure::Memory, point)};
    };
    return one.finished() && rankOf(one) < rankOf(other);
}

std::optional<std::size_t> bestOf(const Goal& goal, std::span<const Point> points) {
    const auto best = std::ranges::min_element(
        points, [&](const Point& one, const Point& other) { return isBetter(goal, one, other); });
    if (best == points.end() || !best->finished())
        return std::nullopt;
    if (distanceFrom(goal, *best) > 0)
        return plainestMiss(goal, points, *best);
    return best - points.begin();
}

bool anyMeets(const Goal& goal, std::span<const Point> points) {
    return std::ranges::any_of(points, [&](const Point& point) { return distanceFrom(goal, point) == 0; });
}

std::vector<std::size_t> frontOf(std::span<const Measure> measures, std::span<const Point> points) {
    std::vector<std::pair<std::vector<double>, std::size_t>> ranked;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (!points[index].finished())
            continue;
        std::vector<double>& costs = ranked.emplace_back(measures.size(), index).first;
        std::ranges::transform(measures, costs.begin(),
                               [&](Measure one) { return costIn(one, points[index]); });
        // Of equals the first is kept, so ties are broken as `isBetter` breaks them.
        costs.insert(costs.end(),
                     {costIn(Measure::Throughput, points[index]), costIn(Measure::Memory, points[index])});
    }
    std::ranges::sort(ranked);  // Now only an earlier point can equal or beat a later one.

    std::vector<std::size_t> front;
    for (const auto& candidate : ranked) {
        const auto isAsGood = [&](std::size_t kept) {
            return std::ranges::equal(
                measures, std::span{candidate.first}.first(measures.size()),
                [&](Measure one, double cost) { return costIn(one, points[kept]) <= cost; });
        };
        if (std::ranges::none_of(front, isAsGood))
            front.push_back(candidate.second);
    }
    return front;
}

}  // namespace gclab
