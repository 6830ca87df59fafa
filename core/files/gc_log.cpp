#include "core/files/gc_log.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/files/hotspot_log.h"
#include "core/files/mono_log.h"

namespace gclab {
namespace {

constexpr std::string_view cycleTitle = "Concurrent Mark Cycle";

std::string timed(std::string_view title, ModelTime length) {
    return fmt::format("{} {:.3f}ms", title, toMilliseconds(length));
}

/// How many of HotSpot's `GC(n)` numbers these pauses use up.
std::uint64_t idsUsedBy(const PauseTotals& pauses) {
    return pauses.count - pauses.byReach[Reach::Marking] + pauses.figures[Figure::CyclesStarted];
}

}  // namespace

std::string GcLog::linesFor(const Event& event) {
    if (const auto* started = std::get_if<RunStarted>(&event)) {
        run_ = started->description;
        return run_->terms.logFormat != LogFormat::Mono ? hotSpotLogHeading(*run_) : "";
    }
    if (const auto* ended = std::get_if<PauseEnded>(&event)) {
        const std::string heading = nextId_ == 0 ? hotSpotRegionSizeLine(ended->pause) : "";
        return heading + linesForPause(*run_, *ended);
    }
    if (const auto* work = std::get_if<ConcurrentWorkDone>(&event))
        return linesForWork(*work);
    return {};
}

std::string GcLog::linesForPause(const RunDescription& run, const PauseEnded& ended) {
    const Pause& pause = ended.pause;
    if (run.terms.logFormat == LogFormat::Mono)
        return monoLogLines(run, pause);
    if (run.terms.logFormat == LogFormat::Textbook)  // Steps of marking have the number of their collection.
        return textbookLogLine(run, pause, pause.reach == Reach::Marking ? nextId_ : nextId_++);
    std::string lines = hotSpotLogLines(run, ended, pause.reach == Reach::Marking ? cycle_.id : nextId_++);
    lines += endCycleAt(pause);
    if (pause.figures[Figure::CyclesStarted] > 0)
        cycle_ = {.id = nextId_++, .start = pause.end()};
    return lines;
}

std::string GcLog::linesForWork(const ConcurrentWorkDone& work) {
    const std::vector<Term>& tasks = run_->terms.concurrentTasks;
    const std::string& task = tasks.at(work.task).name;
    std::string lines;
    if (!std::exchange(cycle_.announced, true))
        lines += hotSpotLogLine({work.start, cycle_.id}, "gc", cycleTitle);
    if (!cycle_.taskStart) {
        cycle_.taskStart = work.start;
        lines += hotSpotLogLine({work.start, cycle_.id}, "gc,marking", task);
    }
    if (work.finished) {
        lines +=
            hotSpotLogLine({work.end, cycle_.id}, "gc,marking", timed(task, work.end - *cycle_.taskStart));
        cycle_.taskStart.reset();
        cycle_.lastTaskFinished = work.task + std::size_t{1} == tasks.size();
    }
    return lines;
}

// The marking pause after the last task completes a cycle, and a full collection aborts it.
std::string GcLog::endCycleAt(const Pause& pause) {
    const bool aborted = pause.reach == Reach::Full;
    const bool completed = pause.reach == Reach::Marking && cycle_.lastTaskFinished;
    if (!cycle_.announced || (!aborted && !completed))
        return {};
    const Cycle cycle = std::exchange(cycle_, {});
    const LogPlace end{pause.end(), cycle.id};
    return (aborted ? hotSpotLogLine(end, "gc,marking", "Concurrent Mark Abort") : "") +
           hotSpotLogLine(end, "gc", timed(cycleTitle, pause.end() - cycle.start));
}

std::string GcLog::ofPauses(const Timeline& timeline, std::uint64_t first) {
    if (timeline.description().log)
        return {};
    const PauseRecord& record = timeline.pauses();
    first = std::max(first, record.firstKept());

    // Count back from the end for the first number, and further if a marking pause needs its cycle's.
    GcLog log;
    std::uint64_t id = idsUsedBy(record.totals());
    const bool hasCycles = timeline.description().terms.logFormat == LogFormat::HotSpot;
    bool lacksCycle = false;
    for (std::uint64_t index = record.count(); index > first || (lacksCycle && index > record.firstKept());) {
        const Pause pause = record.at(--index);
        if (pause.figures[Figure::CyclesStarted] > 0)
            log.cycle_.id = id - 1;
        lacksCycle = hasCycles && (pause.reach == Reach::Marking ||
                                   (lacksCycle && pause.figures[Figure::CyclesStarted] == 0));
        id -= idsUsedBy(PauseTotals::of(pause, index));
        if (index == first)
            log.nextId_ = id;
    }

    std::string lines;
    for (std::uint64_t index = first; index < record.count(); ++index) {
        PauseEnded ended{.pause = record.at(index)};
        if (const ReferenceBreakdown* const breakdown = timeline.breakdowns().of(index))
            ended.references = std::make_shared<const ReferenceBreakdown>(*breakdown);
        lines += log.linesForPause(timeline.description(), ended);
    }
    return lines;
}

}  // namespace gclab
