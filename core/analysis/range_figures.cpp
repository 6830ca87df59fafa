#include "core/analysis/range_figures.h"

#include <algorithm>
#include <chrono>
#include <span>

#include "core/analysis/allocation_clock.h"
#include "core/analysis/pause_distribution.h"

namespace gclab {
namespace {

/// Shows `visit` the pauses that start in `range`, in groups that are as large as can be.
void walkWithin(const PauseRecord& record, TimeRange range, const PauseRecord::Visitor& visit) {
    record.walk(range.from, [&](const PauseTotals& group, bool divisible) {
        if (group.start >= range.to)
            return PauseRecord::Step::Stop;
        if (divisible && (group.start < range.from || group.end >= range.to))
            return PauseRecord::Step::Divide;
        return group.start >= range.from ? visit(group, divisible) : PauseRecord::Step::Next;
    });
}

/// How much longer a pause that began before `time` goes on.
ModelTime overhangAt(const PauseRecord& record, ModelTime time) {
    const std::uint64_t next = record.firstFrom(time);
    return next == record.firstKept() ? ModelTime{} : std::max(record.at(next - 1).end() - time, ModelTime{});
}

/// `number` counts the range's full collections from 1. None if that one has been folded.
std::optional<Bytes> usedAfterFull(const PauseRecord& record, TimeRange range, std::uint64_t number) {
    std::optional<Bytes> used;
    walkWithin(record, range, [&](const PauseTotals& group, bool divisible) {
        if (group.byReach[Reach::Full] < number) {
            number -= group.byReach[Reach::Full];
            return PauseRecord::Step::Next;
        }
        if (group.count == 1)
            used = totalUsed(group.emptiest);
        return divisible ? PauseRecord::Step::Divide : PauseRecord::Step::Stop;
    });
    return used;
}

/// The least in use in the second half of the range, or failing that in the first.
std::optional<Bytes> leastSampled(std::span<const HeapSampled> samples, TimeRange range) {
    std::optional<Bytes> least;
    for (std::size_t index = samples.size(); index-- > 0;) {
        const HeapSampled& sample = samples[index];
        if (sample.time < range.from + (least ? range.length() / 2 : ModelTime{}))
            break;
        if (sample.time <= range.to)
            least = std::min(totalUsed(sample.usage), least.value_or(totalUsed(sample.usage)));
    }
    return least;
}

void findLiveSize(const Timeline& timeline, TimeRange range, RangeFigures& figures) {
    const PauseRecord& record = timeline.pauses();
    if (figures.pauses.byReach[Reach::Full] > 0)
        figures.liveSize = usedAfterFull(record, range, figures.pauses.byReach[Reach::Full]);
    // ZGC and Shenandoah free memory outside their pauses, and log the heap there.
    if (!figures.liveSize && timeline.description().log && figures.pauses.emptiest == HeapUsage{}) {
        figures.liveSize = leastSampled(timeline.samples(), range);
        figures.liveSizeIsUpperBound = true;
        return;
    }
    if (figures.liveSize || figures.pauses.count == 0)
        return;
    const PauseTotals late = pausesIn(record, {range.from + range.length() / 2, range.to});
    figures.liveSize = totalUsed((late.count > 0 ? late : figures.pauses).emptiest);
    figures.liveSizeIsUpperBound = true;
}

double perSecond(Bytes amount, ModelTime time) {
    return time == ModelTime{}
               ? 0
               : static_cast<double>(amount.count()) / std::chrono::duration<double>{time}.count();
}

}  // namespace

double RangeFigures::throughput() const {
    return length == ModelTime{} ? 1 : toMilliseconds(length - paused) / toMilliseconds(length);
}

double RangeFigures::allocationRate() const {
    return perSecond(allocated, length);
}

double RangeFigures::promotionRate() const {
    return perSecond(Bytes{pauses.figures[Figure::PromotedBytes]}, length);
}

PauseTotals pausesIn(const PauseRecord& record, TimeRange range) {
    PauseTotals totals;
    walkWithin(record, range, [&](const PauseTotals& group, bool /*divisible*/) {
        totals.add(group);
        return PauseRecord::Step::Next;
    });
    return totals;
}

RangeFigures figuresOf(const Timeline& timeline, TimeRange range) {
    range = {std::max(range.from, ModelTime{}), std::min(range.to, timeline.elapsed())};
    if (range.from >= range.to)
        return {};
    const PauseRecord& record = timeline.pauses();
    const PauseDistribution distribution{record, range};
    RangeFigures figures{.length = range.length(),
                         .pauses = pausesIn(record, range),
                         .median = distribution.percentile(0.5),
                         .p90 = distribution.percentile(0.9),
                         .p99 = distribution.percentile(0.99),
                         .allocated = allocatedAt(timeline, range.to) - allocatedAt(timeline, range.from)};
    // A folded bucket counts whole, and may be longer than the range.
    figures.paused = std::min(
        figures.pauses.total + overhangAt(record, range.from) - overhangAt(record, range.to), figures.length);
    findLiveSize(timeline, range, figures);
    return figures;
}

}  // namespace gclab
