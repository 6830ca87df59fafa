#include "core/analysis/usage_columns.h"

#include <algorithm>
#include <numeric>

#include "core/analysis/pause_columns.h"

namespace gclab {
namespace {

/// A corner of the curve. Where many pauses are grouped, the curve is a band.
struct Knot {
    ModelTime time;
    UsageExtremes usage;
    bool beginsPause = false;
};

UsedBytes usedIn(const HeapUsage& usage) {
    UsedBytes used;
    std::ranges::transform(usage, used.begin(),
                           [](const SpaceUsage& space) { return static_cast<double>(space.used.count()); });
    return used;
}

Knot knotAt(ModelTime time, const HeapUsage& usage) {
    const UsedBytes used = usedIn(usage);
    return {time, {used, used}};
}

/// With the pause on either side, which the curve runs towards.
std::vector<PauseTotals> pausesAround(const PauseRecord& record, TimeRange range, int columns) {
    std::vector<PauseTotals> groups = pauseColumns(record, range, columns);
    const std::uint64_t first = record.firstFrom(groups.empty() ? range.from : groups.front().start);
    if (first > record.firstKept())
        groups.insert(groups.begin(), PauseTotals::of(record.at(first - 1), first - 1));
    const std::uint64_t next = record.firstFrom(range.to + ModelTime{1});
    if (next < record.count())
        groups.push_back(PauseTotals::of(record.at(next), next));
    return groups;
}

/// Those of ZGC and Shenandoah do not. These free memory while the program runs, and log the heap there.
bool pausesTellHeap(const Timeline& timeline) {
    return !timeline.description().log || timeline.pauses().totals().emptiest != HeapUsage{};
}

std::vector<Knot> knotsOf(const Timeline& timeline, TimeRange range, int columns) {
    std::vector<Knot> knots;
    auto sample = timeline.samples().begin();
    const auto addSamplesBefore = [&](ModelTime time) {
        for (; sample != timeline.samples().end() && sample->time < time; ++sample) {
            if (knots.empty() || sample->time > knots.back().time || !pausesTellHeap(timeline))
                knots.push_back(knotAt(sample->time, sample->usage));
        }
    };
    const std::vector<PauseTotals> groups = pausesTellHeap(timeline)
                                                ? pausesAround(timeline.pauses(), range, columns)
                                                : std::vector<PauseTotals>{};
    for (const PauseTotals& group : groups) {
        addSamplesBefore(group.start);
        const UsageExtremes during{usedIn(group.count == 1 ? group.fullest : group.emptiest),
                                   usedIn(group.fullest)};
        knots.push_back({group.start, during, true});
        knots.push_back({group.end, during});
        if (group.count == 1)
            knots.push_back(knotAt(group.end, group.emptiest));
    }
    addSamplesBefore(ModelTime::max());
    if (!knots.empty() && timeline.latest().time > knots.back().time)
        knots.push_back(knotAt(timeline.latest().time, timeline.latest().usage));
    return knots;
}

UsageExtremes between(const UsageExtremes& a, const UsageExtremes& b, double fraction) {
    UsageExtremes usage;
    for (std::size_t space = 0; space < maxSpaces; ++space) {
        usage.least[space] = a.least[space] + (b.least[space] - a.least[space]) * fraction;
        usage.most[space] = a.most[space] + (b.most[space] - a.most[space]) * fraction;
    }
    return usage;
}

/// Whether use rose on the way to a knot, but neither before nor after. That was most likely one allocation,
/// at a moment that is not known, so a slope would show growth that never happened.
bool isLoneRise(const std::vector<Knot>& knots, std::size_t knot) {
    const auto risesTo = [&](std::size_t to) {
        return to > 0 && to < knots.size() && sumOf(knots[to].usage.most) > sumOf(knots[to - 1].usage.most);
    };
    return !knots[knot].beginsPause && risesTo(knot) && !risesTo(knot - 1) && !risesTo(knot + 1);
}

void widen(std::optional<UsageExtremes>& column, const UsageExtremes& usage) {
    if (!column)
        column = usage;
    if (sumOf(usage.least) < sumOf(column->least))
        column->least = usage.least;
    if (sumOf(usage.most) > sumOf(column->most))
        column->most = usage.most;
}

}  // namespace

double sumOf(const UsedBytes& used) {
    return std::accumulate(used.begin(), used.end(), 0.0);
}

std::vector<std::optional<UsageExtremes>> usageColumns(const Timeline& timeline, TimeRange range,
                                                       int columns) {
    std::vector<std::optional<UsageExtremes>> result(static_cast<std::size_t>(columns));
    const std::vector<Knot> knots = knotsOf(timeline, range, std::max(1, columns / 2));
    for (std::size_t next = 1; next < knots.size(); ++next) {
        const Knot& a = knots[next - 1];
        const Knot& b = knots[next];
        const double left = range.fractionAt(a.time) * columns;
        const double right = range.fractionAt(b.time) * columns;
        if (right < 0 || left >= columns)
            continue;
        // A log has too few figures to tell one allocation from steady growth.
        const bool steps = !timeline.description().log && isLoneRise(knots, next);
        const auto last = static_cast<int>(std::min(right, columns - 1.0));
        for (auto column = static_cast<int>(std::max(left, 0.0)); column <= last; ++column) {
            const double enters = steps || column <= left ? 0 : (column - left) / (right - left);
            const double leaves = steps || column + 1 >= right ? 1 : (column + 1 - left) / (right - left);
            widen(result[column], between(a.usage, b.usage, enters));
            widen(result[column], between(a.usage, b.usage, leaves));
        }
    }
    return result;
}

}  // namespace gclab
