#include "ui/charts/chart_tables.h"

#include <algorithm>
#include <utility>

#include "core/analysis/lifetime_bins.h"
#include "core/analysis/memory_cells.h"
#include "core/analysis/pause_columns.h"
#include "core/analysis/pause_distribution.h"
#include "core/analysis/range_counts.h"
#include "core/analysis/rankings.h"
#include "core/analysis/utilisation.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using Row = Table::Row;

std::string columnFor(const Term& term, const char* unit) {
    return textOf(term.name).toLower().replace(' ', '_').toStdString() + unit;
}

/// The kept pauses that the range touches.
template <class Visit>
void forEachPause(const PauseRecord& record, TimeRange range, const Visit& visit) {
    std::uint64_t index = record.firstFrom(range.from);
    if (index > record.firstKept() && record.at(index - 1).end() > range.from)
        --index;
    for (const std::uint64_t last = record.firstFrom(range.to + ModelTime{1}); index < last; ++index)
        visit(index, record.at(index));
}

CsvCell allocatedCell(const Timeline& run, std::uint64_t bytes) {
    return tellsAllocation(run) ? bytes : CsvCell{};
}

/// A row for each pause: its number, when it began by both clocks, and then what `addCells` adds.
Table tableOfPauses(const Scene& scene, std::vector<std::string> columns,
                    std::function<void(Row&, const Pause&)> addCells) {
    columns.insert(columns.begin(), {"pause", timeColumnOf(scene.timeline), "allocated_bytes"});
    return {std::move(columns), [&run = scene.timeline, range = scene.range,
                                 addCells = std::move(addCells)](const Table::Sink& sink) {
                Row row;
                forEachPause(run.pauses(), range, [&](std::uint64_t index, const Pause& pause) {
                    row = {index + 1, toMilliseconds(pause.start),
                           allocatedCell(run, pause.figures[Figure::AllocatedBytes])};
                    addCells(row, pause);
                    sink(row);
                });
            }};
}

Table tableOfFigures(const Scene& scene, std::vector<std::string> columns,
                     const std::vector<Figure>& figures) {
    return tableOfPauses(scene, std::move(columns), [figures](Row& row, const Pause& pause) {
        for (const Figure figure : figures)
            row.emplace_back(pause.figures[figure]);
    });
}

std::string kindNameOf(const Pause& pause, const CollectorTerms& terms) {
    constexpr EnumArray<Reach, const char*> reaches{{"young", "full", "marking"}};
    return terms.kinds.empty() ? reaches[pause.reach] : terms.kinds[pause.kind].name;
}

}  // namespace

const Snapshot& snapshotFor(const Scene& scene) {
    const Snapshot* nearest = &scene.timeline.latest();
    if (!scene.selectedPause)
        return *nearest;
    const ModelTime time = scene.timeline.pauses().at(*scene.selectedPause).end();
    for (const auto& snapshot : scene.timeline.snapshots()) {
        if (abs(snapshot->time - time) < abs(nearest->time - time))
            nearest = snapshot.get();
    }
    return *nearest;
}

std::vector<std::uint64_t> nodeCountsFor(const Scene& scene) {
    if (scene.nodeWatch && scene.isWholeRun())
        return scene.nodeWatch->counts();
    const std::vector<std::uint64_t> counts = RangeCounts{scene.timeline, scene.range}.nodeCounts();
    return scene.nodeWatch ? scene.nodeWatch->tagged(counts) : counts;
}

Table tabulateMap(const Scene& scene) {
    const Snapshot& snapshot = snapshotFor(scene);
    std::vector<Row> rows;
    for (const MapStrip& strip : snapshot.map) {
        for (const MapTile& tile : tilesOf(strip, MapStrip::maxCells)) {
            const bool free = strip.regionSize > Bytes{} && tile.fill == 0;
            rows.push_back({toMilliseconds(snapshot.time), strip.name, tile.offset.count(), tile.size.count(),
                            free ? "" : scene.timeline.description().terms.spaces[tile.space].name, tile.fill,
                            tile.pinned, tile.cemented});
        }
    }
    return tableWith({timeColumnOf(scene.timeline), "strip", "offset_bytes", "size_bytes", "space", "fill",
                      "pinned_objects", "cemented_objects"},
                     std::move(rows));
}

Table tabulateHeap(const Scene& scene) {
    const std::vector<Term>& spaces = scene.timeline.description().terms.spaces;
    Table table{{timeColumnOf(scene.timeline), "allocated_bytes", "moment", "used_bytes"}};
    for (const Term& space : spaces)
        table.columns.push_back(columnFor(space, "_bytes"));
    table.rows = [&run = scene.timeline, range = scene.range,
                  count = spaces.size()](const Table::Sink& sink) {
        const auto add = [&](ModelTime time, std::uint64_t allocated, const char* moment,
                             const HeapUsage& usage) {
            Row row{toMilliseconds(time), allocatedCell(run, allocated), moment, totalUsed(usage).count()};
            for (const SpaceUsage& space : std::span{usage}.first(count))
                row.emplace_back(space.used.count());
            if (range.contains(time))
                sink(row);
        };
        auto sample = run.samples().begin();
        const auto addSamplesUpTo = [&](ModelTime time) {
            for (; sample != run.samples().end() && sample->time <= time; ++sample)
                add(sample->time, sample->allocated.count(), "sample", sample->usage);
        };
        forEachPause(run.pauses(), range, [&](std::uint64_t /*index*/, const Pause& pause) {
            addSamplesUpTo(pause.start);
            if (!hasSizes(pause, run))
                return;
            add(pause.start, pause.figures[Figure::AllocatedBytes], "before pause", pause.before);
            add(pause.end(), pause.figures[Figure::AllocatedBytes], "after pause", pause.after);
        });
        addSamplesUpTo(range.to);
    };
    return table;
}

Table tabulatePauses(const Scene& scene) {
    const CollectorTerms& terms = scene.timeline.description().terms;
    std::vector<std::string> columns{"duration_ms", "kind", "cause", "before_bytes", "after_bytes"};
    for (const Term& phase : terms.phases)
        columns.push_back(columnFor(phase, "_ms"));
    return tableOfPauses(scene, columns, [&terms, &run = scene.timeline](Row& row, const Pause& pause) {
        const auto usageCell = [&](const HeapUsage& usage) {
            return hasSizes(pause, run) ? CsvCell{totalUsed(usage).count()} : CsvCell{};
        };
        row.insert(row.end(), {toMilliseconds(pause.duration), kindNameOf(pause, terms),
                               pause.cause < terms.causes.size() ? terms.causes[pause.cause].name : "",
                               usageCell(pause.before), usageCell(pause.after)});
        for (const ModelTime time : std::span{pause.phases}.first(terms.phases.size()))
            row.emplace_back(toMilliseconds(time));
    });
}

Table tabulateReferences(const Scene& scene) {
    const std::vector<Term>& phases = scene.timeline.description().referencePhases;
    std::vector<std::string> columns(phases.size());
    std::ranges::transform(phases, columns.begin(),
                           [](const Term& phase) { return columnFor(phase, "_ms"); });
    for (const std::string strength : strengthNames.values)
        columns.insert(columns.end(), {strength + "_discovered", strength + "_dropped"});
    return tableOfPauses(scene, columns, [count = phases.size()](Row& row, const Pause& pause) {
        for (const ModelTime time : std::span{pause.references.phases}.first(count))
            row.emplace_back(toMilliseconds(time));
        for (const ReferenceCounts& counts : pause.references.counts.values)
            row.insert(row.end(), {counts.discovered, counts.dropped});
    });
}

Table tabulatePins(const Scene& scene) {
    return tableOfFigures(scene, {"pinned_objects", "cemented_objects", "pin_cost_bytes", "remembered_slots"},
                          {Figure::Pinned, Figure::Cemented, Figure::PinCostBytes, Figure::RememberedSlots});
}

Table tabulatePromotion(const Scene& scene) {
    if (!isSimulated(scene.timeline))  // No log counts what was stranded.
        return tableOfFigures(scene, {"promoted_bytes"}, {Figure::PromotedBytes});
    return tableOfFigures(scene, {"promoted_bytes", "stranded_bytes"},
                          {Figure::PromotedBytes, Figure::StrandedBytes});
}

Table tabulateFragmentation(const Scene& scene) {
    return tableOfPauses(scene, {"wasted_bytes", "used_bytes"}, [](Row& row, const Pause& pause) {
        row.insert(row.end(), {pause.figures[Figure::FragmentedBytes], totalUsed(pause.after).count()});
    });
}

Table tabulateConcurrent(const Scene& scene) {
    const std::vector<Term>& tasks = scene.timeline.description().terms.concurrentTasks;
    std::vector<Row> rows;
    for (const ConcurrentSpan& span : scene.timeline.concurrentWork()) {
        if (span.end >= scene.range.from && span.start <= scene.range.to)
            rows.push_back({toMilliseconds(span.start), tasks[span.task].name,
                            toMilliseconds(span.end - span.start), toMilliseconds(span.busy)});
    }
    return tableWith({timeColumnOf(scene.timeline), "task", "duration_ms", "busy_ms"}, std::move(rows));
}

Table tabulateStalls(const Scene& scene) {
    std::vector<Row> rows;
    for (const StallSpan& span : scene.timeline.stalls().spans()) {
        if (span.end >= scene.range.from && span.end <= scene.range.to)
            rows.push_back({toMilliseconds(span.start), stallNames.at(static_cast<std::size_t>(span.kind)),
                            span.count, toMilliseconds(span.total), toMilliseconds(span.longest)});
    }
    return tableWith({timeColumnOf(scene.timeline), "kind", "stalls", "total_ms", "longest_ms"},
                     std::move(rows));
}

Table tabulateNodes(const Scene& scene) {
    const RunDescription& run = scene.timeline.description();
    const auto counts = nodeCountsFor(scene);
    std::vector<Row> rows;
    for (const Ranked& kind : nodeKindsByCount(run, counts))
        rows.push_back({"by kind", run.nodeKinds[kind.index], kind.amount, {}, {}, {}});
    for (const Ranked& entry : hottestNodes(run, counts)) {
        const NodeDescription& node = run.nodes[entry.index];
        rows.push_back({"hottest", run.nodeKinds[node.kind], entry.amount, run.files[node.file].name,
                        node.line, excerptOf(run, node).toStdString()});
    }
    return tableWith({"list", "kind", "count", "file", "line", "source"}, std::move(rows));
}

Table tabulateAges(const Scene& scene) {
    const PauseRecord& record = scene.timeline.pauses();
    std::vector<Row> rows;
    if (const auto index = record.count() == 0
                               ? std::nullopt
                               : lastAgeingPause(record, scene.selectedPause.value_or(record.count() - 1))) {
        const Pause pause = record.at(*index);
        for (std::size_t age = 1; age <= maxAge; ++age)
            rows.push_back({*index + 1, pause.figures[Figure::TenuringThreshold], age,
                            pause.survivorsByAge[age - 1].count()});
    }
    return tableWith({"pause", "threshold", "age", "survivor_bytes"}, std::move(rows));
}

Table tabulateTypes(const Scene& scene) {
    std::vector<Row> rows;
    const std::vector<Allocated> byType = RangeCounts{scene.timeline, scene.range}.allocatedByType();
    for (const Ranked& entry : typesByBytes(byType)) {
        const TypeDescription& type = scene.timeline.description().types[entry.index];
        rows.push_back({type.name, entry.amount, byType[entry.index].objects, type.size.count(),
                        type.elementSize.count(), type.descriptor, type.referenceOffsets.size()});
    }
    return tableWith(
        {"type", "allocated_bytes", "objects", "size_bytes", "element_bytes", "descriptor", "references"},
        std::move(rows));
}

Table tabulateNative(const Scene& scene) {
    std::vector<Row> rows;
    const std::vector<NativeAccesses> cases = RangeCounts{scene.timeline, scene.range}.nativeAccesses();
    for (const Ranked& cost : nativeAccessCosts(scene.timeline.description(), cases)) {
        const NativeAccesses& accesses = cases[cost.index];
        const bool rest = cost.index >= NativeAccesses::maxCases;
        rows.push_back({rest ? "all others" : scene.timeline.description().types[accesses.type].name,
                        rest ? CsvCell{} : accesses.length, accesses.copies, accesses.pins,
                        accesses.copied.count(), toMilliseconds(ModelTime{cost.amount})});
    }
    return tableWith({"type", "length", "copies", "pins", "copied_bytes", "mean_ms"}, std::move(rows));
}

Table tabulateWorkers(const Scene& scene) {
    const BreakdownRecord& record = scene.timeline.breakdowns();
    const auto pause = scene.selectedPause ? scene.selectedPause : record.latestPause();
    const ReferenceBreakdown* breakdown = pause ? record.of(*pause) : nullptr;
    const std::vector<Term>& phases = scene.timeline.description().referencePhases;
    std::vector<Row> rows;
    for (std::size_t phase = 0; pause && breakdown && phase < phases.size(); ++phase) {
        for (const ReferenceBreakdown::Pass& pass : breakdown->phases[phase].passes) {
            for (std::size_t worker = 0; worker < pass.workers.size(); ++worker) {
                // Of a log's workers, only the slowest and the quickest are kept.
                const bool logged = !isSimulated(scene.timeline);
                rows.push_back({*pause + 1, phases[phase].name, strengthNames[pass.strength],
                                stepNames[static_cast<std::size_t>(pass.step)],
                                logged ? CsvCell{worker == 0 ? "slowest" : "quickest"} : CsvCell{worker + 1},
                                logged ? CsvCell{} : pass.workers[worker].references,
                                toMilliseconds(pass.workers[worker].time)});
            }
        }
    }
    return tableWith({"pause", "phase", "type", "step", "worker", "references", "time_ms"}, std::move(rows));
}

Table tabulateHistogram(const Scene& scene) {
    std::vector<Row> rows;
    for (const auto& bin : PauseDistribution{scene.timeline.pauses(), scene.range}.histogram())
        rows.push_back({toMilliseconds(bin.from), toMilliseconds(bin.to), bin.count});
    return tableWith({"from_ms", "to_ms", "pauses"}, std::move(rows));
}

Table tabulatePercentiles(const Scene& scene) {
    std::vector<Row> rows;
    for (const auto& step : PauseDistribution{scene.timeline.pauses(), scene.range}.percentileCurve())
        rows.push_back({100 * step.share, toMilliseconds(step.duration)});
    return tableWith({"percentile", "duration_ms"}, std::move(rows));
}

Table tabulateMmu(const Scene& scene) {
    // The curve is slow to work out, so that is left to whichever thread asks for the rows.
    return {{"window_ms", "minimum_utilisation", "bounded_utilisation"},
            [&run = scene.timeline, range = scene.range](const Table::Sink& sink) {
                for (const Utilisation& point : utilisationCurve(run, range))
                    sink({toMilliseconds(point.window), point.minimum, point.bounded});
            }};
}

Table tabulateLifetimes(const Scene& scene) {
    std::vector<Row> rows;
    for (const LifetimeBin& bin : lifetimeBins(scene.timeline.latest().lifetimes))
        rows.push_back({bin.from.count(), bin.to.count(), bin.dead, bin.surviving, bin.survival});
    return tableWith({"from_age_bytes", "to_age_bytes", "dead_share", "surviving_share", "survival"},
                     std::move(rows));
}

}  // namespace gclab::ui
