#include "core/files/saved/checks.h"

#include <algorithm>
#include <limits>
#include <set>
#include <span>
#include <tuple>

#include "core/files/saved/damage.h"

namespace gclab::saved {
namespace {

/// Lists of names are searched one by one, which takes the square of their length.
constexpr std::size_t mostNames = 10'000;
/// Of an object, a cell of the map or a region. It is far above any heap, and far below an overflow.
constexpr Bytes largestPiece = 1024_GiB;
constexpr std::uint64_t mostPausesInABucket = std::uint64_t{1} << 48;

bool fitWithin(std::span<const ModelTime> parts, ModelTime whole) {
    return std::ranges::all_of(parts, [&](ModelTime part) { return (whole -= part) >= ModelTime{}; });
}

/// Follows a series of times, which must never fall or pass the end of the run.
class TimeOrder {
public:
    TimeOrder(ModelTime end, std::string_view otherwise) : end_{end}, otherwise_{otherwise} {}

    void next(ModelTime time) {
        require(last_ <= time && time <= end_, otherwise_);
        last_ = time;
    }

private:
    ModelTime last_{};
    ModelTime end_;
    std::string_view otherwise_;
};

void checkSpan(const language::Span& span, const auto& files) {
    require(span.file < files.size() && span.begin <= span.end && span.end <= files[span.file].text.size(),
            "it points outside its source");
}

void checkType(const TypeDescription& type) {
    require(type.referenceSize > 0_B &&
                std::max({type.referenceSize, type.headerSize, type.size, type.elementSize}) <= largestPiece,
            "a type has an impossible size");
    for (const Bytes offset : type.referenceOffsets)
        require(offset < (type.elementSize > 0_B ? type.elementSize : type.size),
                "a type has a reference outside itself");
}

void checkDescription(const RunDescription& run) {
    const CollectorTerms& terms = run.terms;
    require(terms.spaces.size() <= maxSpaces, "it has too many spaces");
    require(terms.phases.size() <= maxPhases, "it has too many phases");
    require(terms.kinds.size() <= PauseTotals::maxKinds, "it has too many kinds of pause");
    require(run.referencePhases.empty() || run.referencePhases.size() == referencePhaseCount,
            "it has the wrong number of reference phases");
    require(std::max({run.settings.size(), run.nodeKinds.size(), terms.causes.size(),
                      terms.concurrentTasks.size()}) <= mostNames,
            "it has too many names");
    for (std::size_t type = 1; type < run.types.size(); ++type)  // The first is blank.
        checkType(run.types[type]);
    for (const NodeDescription& node : run.nodes) {
        require(node.kind < run.nodeKinds.size(), "a node is of no known kind");
        require(node.method < run.methods.size(), "a node is in no known method");
        checkSpan({node.file, node.begin, node.end}, run.files);
        require(std::max(node.line, node.column) <= node.begin + std::size_t{1}, "a node is on no line");
    }
}

void checkStrip(const MapStrip& strip, const RunDescription& run) {
    require(std::max(strip.cellSize, strip.regionSize) <= largestPiece &&
                (strip.cellSize > 0_B || (strip.cells.empty() && strip.regionSize == 0_B)),
            "its heap map has an impossible scale");
    for (const MapStrip::Cell& cell : strip.cells)
        require(cell.space < run.terms.spaces.size(), "its heap map shows an unknown space");
    for (const MapStrip::Pin& pin : strip.pins)
        require(pin.type < run.types.size(), "a pinned object is of no known type");
}

void checkSnapshot(const Snapshot& snapshot, const RunDescription& run) {
    require(snapshot.nodeCounts.size() == run.nodes.size(), "its counts do not match its nodes");
    require(snapshot.allocatedByType.size() == run.types.size() &&
                (run.types.empty() || snapshot.allocatedByType.front() == Allocated{}),
            "its allocations do not match its types");
    for (const MapStrip& strip : snapshot.map)
        checkStrip(strip, run);
    ModelTime unspent = snapshot.time;
    for (const NativeAccesses& accesses : snapshot.nativeAccesses) {
        require(accesses.type < run.types.size(), "a native array is of no known type");
        require((unspent -= accesses.time) >= ModelTime{}, "native code takes longer than the run");
    }
}

void checkSnapshots(const Recording& recording) {
    std::vector<std::shared_ptr<const Snapshot>> all = recording.snapshots;
    // Until its first snapshot, a run's latest state is blank.
    if (!all.empty() || !recording.latest || *recording.latest != Snapshot{})
        all.push_back(recording.latest);
    if (recording.ending && recording.ending->snapshot)
        all.push_back(recording.ending->snapshot);
    TimeOrder order{recording.elapsed, "its snapshots are out of order"};
    for (const auto& snapshot : all) {
        require(snapshot != nullptr, "a snapshot is missing");
        order.next(snapshot->time);
        checkSnapshot(*snapshot, *recording.description);
    }
}

void checkBucket(const PauseTotals& bucket, std::uint64_t firstIndex, const RunDescription& run) {
    std::uint64_t counted = 0;
    for (const std::uint64_t count : bucket.byReach.values)
        counted += std::min(count, bucket.count + 1);
    require(counted == bucket.count && bucket.longestIndex - firstIndex < bucket.count &&
                bucket.longest <= bucket.total && bucket.total <= bucket.end - bucket.start &&
                fitWithin(bucket.longestPhases, bucket.longest) &&
                fitWithin(bucket.longestReferences, bucket.longest),
            "its folded pauses do not add up");
    require((bucket.kinds >> std::max<std::size_t>(run.terms.kinds.size(), 1)).none(),
            "a pause is of no known kind");
    require(!run.referencePhases.empty() ||
                (bucket.referencesDiscovered == 0 && bucket.longestReferences == ReferenceTimes{}),
            "its reference phases have no names");
}

void checkFolded(const Recording& recording) {
    const std::vector<PauseTotals>& buckets = recording.folded;
    require(buckets.size() <= PauseRecord::bucketBudget, "it has too many buckets of folded pauses");
    TimeOrder order{recording.elapsed, "its folded pauses are out of order"};
    std::uint64_t firstIndex = 0;
    for (const PauseTotals& bucket : buckets) {
        require(bucket.count % PauseRecord::blockSize == 0 &&
                    bucket.count <= std::min(buckets.front().count, mostPausesInABucket),
                "a bucket of folded pauses has an impossible size");
        order.next(bucket.start);
        order.next(bucket.end);
        checkBucket(bucket, firstIndex, *recording.description);
        firstIndex += bucket.count;
    }
}

void checkConcurrentWork(const Recording& recording) {
    require(recording.concurrentWork.size() <= ConcurrentRecord::budget, "it has too much concurrent work");
    TimeOrder order{recording.elapsed, "its concurrent work is out of order"};
    for (const ConcurrentSpan& span : recording.concurrentWork) {
        order.next(span.start);
        order.next(span.end);
        require(span.busy <= span.end - span.start, "its concurrent work does not add up");
        require(span.task < recording.description->terms.concurrentTasks.size(),
                "its concurrent work is of no known task");
    }
}

void checkStalls(const Recording& recording) {
    require(recording.stalls.size() <= StallRecord::budget, "it has too many stalls");
    TimeOrder order{recording.elapsed, "its stalls are out of order"};
    for (const StallSpan& span : recording.stalls) {
        order.next(span.end);
        require(span.start <= span.end && span.count > 0 && span.longest <= span.total,
                "its stalls do not add up");
    }
}

void checkPoints(std::span<const Point> points) {
    require(points.size() <= mostSweepPoints, "it has too many points");
    // They become a table, with a column for each key, as wide as its widest value.
    constexpr std::size_t mostKeys = 64;
    constexpr std::size_t longestSetting = 256;
    std::set<std::string_view> keys;
    for (const Point& point : points) {
        for (const auto& [key, value] : point.settings) {
            require(key.size() + value.size() <= longestSetting, "a point has too long a setting");
            keys.insert(key);
        }
        require(std::max(keys.size(), point.settings.size()) <= mostKeys,
                "its points have too many settings");
        require(point.figures.throughput >= 0 && point.figures.throughput <= 1,
                "a point has an impossible throughput");
    }
}

}  // namespace

void check(const RunRequest& request) {
    const Workload& workload = request.workload;
    require(workload.files.empty() == workload.isLogged, "its source is missing");
    for (const CostTable& costs : request.calibration.tables.values)
        for (const Work work : everyWork())
            require(lowestCost <= costs[work] && costs[work] <= infoOf(work).highestCost,
                    "it has an impossible cost");
    require(workload.parameters.size() <= mostNames &&
                workload.parameters.size() == workload.parameterSpans.size(),
            "its parameters do not match its source");
    for (const ParameterInfo& parameter : workload.parameters)
        require(parameter.unit == Unit::Count && !parameter.powerOfTwo && parameter.miniatureHigh == 0 &&
                    0 <= parameter.low && parameter.low <= parameter.initial &&
                    parameter.initial <= parameter.high && parameter.high <= std::numeric_limits<int>::max(),
                "a parameter has an impossible range");
    language::Span previous;
    for (const language::Span& span : workload.parameterSpans) {
        checkSpan(span, workload.files);
        require(std::tie(previous.file, previous.end) <= std::tie(span.file, span.begin),
                "its parameters overlap");
        previous = span;
    }
}

void check(const SavedMoment& moment) {
    require(moment.sides.size() == 1 || moment.sides.size() == 2, "its moment has neither one side nor two");
    for (const Scenario& side : moment.sides) {
        check(side.request);
        require(std::ranges::equal(side.request.workload.files, moment.sides.front().request.workload.files,
                                   {}, &language::SourceFile::text, &language::SourceFile::text),
                "the sides of its moment run different programs");
        require(std::ranges::is_sorted(side.demands, {}, &Scenario::Demand::statement),
                "the collections that it asks for are out of order");
        require(std::ranges::count(side.demands, Reach::Marking, &Scenario::Demand::reach) == 0,
                "it asks for a collection that is neither young nor full");
    }
}

void check(const SavedTuning& tuning) {
    check(tuning.base);
    checkPoints(tuning.points);
    require(tuning.axes.size() <= mostParameterAxes + 1, "its sweep has too many axes");
    std::size_t combinations = 1;
    for (const Axis& axis : tuning.axes) {
        require(!axis.values.empty(), "its sweep has an axis with no values");
        combinations *= std::min(axis.values.size(), mostSweepPoints + 1);
    }
    require(tuning.axes.empty() || combinations == tuning.points.size(), "its points do not match its sweep");
    require(!tuning.goal || tuning.goal->limits.size() <= mostNames, "its goal has too many limits");
    for (const LeastHeap& least : tuning.leastHeaps) {
        require(least.size ? *least.size > 0_B : least.curve.empty(), "its least heap has no size");
        checkPoints(least.curve);
        checkPoints(least.probes);
    }
    if (tuning.advice) {
        require(tuning.advice->size() <= mostNames, "it has too much advice");
        for (const Advice& advice : *tuning.advice)
            checkPoints({&advice.rerun, 1});
    }
}

void check(const Recording& recording) {
    require(recording.description != nullptr, "the description of a run is missing");
    checkDescription(*recording.description);
    checkSnapshots(recording);
    checkFolded(recording);
    checkConcurrentWork(recording);
    checkStalls(recording);
    TimeOrder order{recording.elapsed, "its samples are out of order"};
    for (const HeapSampled& sample : recording.samples)
        order.next(sample.time);
}

void check(const Pause& pause, const RunDescription& run) {
    require(pause.cause < run.terms.causes.size(), "a pause has no known cause");
    require(pause.kind == 0 || pause.kind < run.terms.kinds.size(), "a pause is of no known kind");
    require(fitWithin(pause.phases, pause.duration) && fitWithin(pause.references.phases, pause.duration),
            "a pause is shorter than its phases");
    require(!run.referencePhases.empty() || pause.references == ReferenceFigures{},
            "its reference phases have no names");
    for (const ReferenceCounts& counts : pause.references.counts.values)
        require(counts.dropped <= counts.discovered, "a pause drops more references than it found");
}

void check(const ReferenceBreakdown& breakdown, const Recording& recording) {
    require(!recording.description->referencePhases.empty(), "its reference phases have no names");
    ModelTime unspent = ModelTime::max() / 2;
    const auto spend = [&](ModelTime time) {
        require((unspent -= time) >= ModelTime{}, "its reference processing takes an impossible time");
    };
    for (const ReferenceBreakdown::Phase& phase : breakdown.phases) {
        spend(phase.balancing);
        for (const ReferenceBreakdown::Pass& pass : phase.passes)
            for (const ReferenceBreakdown::Share& share : pass.workers)
                spend(share.time);
    }
}

}  // namespace gclab::saved
