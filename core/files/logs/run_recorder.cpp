#include "core/files/logs/run_recorder.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/events/pause_totals.h"
#include "core/events/timeline.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

/// A little under what a saved file can hold.
constexpr Instant longestRun = std::chrono::days{50};
/// What an index of one byte can name.
constexpr std::size_t mostTerms = 256;
constexpr std::size_t longestTermName = 80;

std::uint64_t wholeMilliseconds(Instant instant) {
    return static_cast<std::uint64_t>(std::max(instant, Instant{}) / std::chrono::milliseconds{1});
}

/// Takes `part` out of `left`, or as much of it as there is.
ModelTime takeFrom(ModelTime& left, ModelTime part) {
    part = std::min(part, left);
    left -= part;
    return part;
}

/// In the order of a pause.
std::vector<Part> partsListedWith(Part part, const RunDescription& run) {
    using enum Part;
    if (run.log->runtime == LoggedRuntime::Mono)
        return {Stop, Whole};
    if (part == Whole)
        return {Whole};
    if (run.collector == "g1" || part < Mark)
        return {Whole, Prepare, Cards, Copy, Mark, References, Plan, Adjust, Slide, Finish, Other};
    return {Whole, Mark, References, Plan, Adjust, Slide, Finish, Other};
}

}  // namespace

RunRecorder::RunRecorder(Listener& listener, RunDescription description, const std::optional<Stamp>& start)
    : listener_{&listener}, description_{std::move(description)} {
    changeOrigin().fromStart = start.has_value();
    if (start && start->time())
        startClock(*start, std::min(start->uptime.value_or(Instant{}), longestRun));
}

RunDescription& RunRecorder::change() {
    changed_ = true;
    return description_;
}

LogOrigin& RunRecorder::changeOrigin() {
    std::optional<LogOrigin>& origin = change().log;
    return origin ? *origin : origin.emplace();
}

void RunRecorder::noteThatLogHolds(LogData data) {
    if (description_.lacks(data))
        changeOrigin().holds[data] = true;
}

bool RunRecorder::hasRoomFor(const Stamp& stamp) const {
    const std::optional<Instant> time = stamp.time();
    return elapsed_ < longestRun && (!time || !origin_ || *time - *origin_ < longestRun);
}

void RunRecorder::startClock(const Stamp& stamp, Instant sinceStart) {
    origin_ = stamp.time().value_or(Instant{}) - sinceStart;
    LogOrigin& log = changeOrigin();
    log.holds[LogData::Clock] = true;
    log.uptimeMilliseconds = wholeMilliseconds(stamp.uptime.value_or(Instant{}) - sinceStart);
    log.dateMilliseconds = wholeMilliseconds(stamp.date.value_or(Instant{}) - sinceStart);
}

// Time never runs backwards, though threads may write their lines a little out of order.
ModelTime RunRecorder::timeOf(const Stamp& end, ModelTime duration) {
    const std::optional<Instant> time = end.time();
    if (time && !origin_)
        startClock(end, std::chrono::ceil<Instant>(elapsed_ + duration));
    if (time && origin_)
        elapsed_ = std::max<ModelTime>(elapsed_, std::clamp(*time - *origin_, Instant{}, longestRun));
    return elapsed_;
}

std::uint8_t RunRecorder::indexOf(std::string_view name, std::vector<Term> CollectorTerms::*list,
                                  std::size_t most, Term (*explain)(std::string_view)) {
    std::vector<Term>& terms = description_.terms.*list;
    auto found = std::ranges::find(terms, name, &Term::name);
    if (found == terms.end()) {
        const std::string kept = terms.size() + 1 < most ? excerptOf(name, longestTermName) : "Other";
        found = std::ranges::find(terms, kept, &Term::name);
        if (found == terms.end()) {
            found = terms.insert(found, explain(kept));
            changed_ = true;
        }
    }
    return static_cast<std::uint8_t>(found - terms.begin());
}

// An index must keep its meaning, so a part is listed together with all that may come before or after it.
std::uint8_t RunRecorder::phaseOf(Part part) {
    if (!phaseOfPart_[part]) {
        for (const Part listed : partsListedWith(part, description_)) {
            if (phaseOfPart_[listed])
                continue;
            phaseOfPart_[listed] = static_cast<std::uint8_t>(description_.terms.phases.size());
            change().terms.phases.push_back(termOfPart(listed));
        }
    }
    return phaseOfPart_[part].value();
}

void RunRecorder::divide(Pause& pause, const PartTimes& parts) {
    const auto set = [&](Part part, ModelTime time) {
        if (time > ModelTime{})
            pause.phases.at(phaseOf(part)) = time;
    };
    ModelTime left = pause.duration;
    bool divided = false;
    for (std::size_t index = 0; index < PartTimes::size; ++index) {
        const auto part = static_cast<Part>(index);
        set(part, takeFrom(left, parts[part]));
        divided = divided || (parts[part] > ModelTime{} && part != Part::Stop && part != Part::References);
    }
    set(divided ? Part::Other : Part::Whole, left);
    if (divided)
        noteThatLogHolds(LogData::Phases);

    left = pause.duration;
    for (ModelTime& phase : pause.references.phases)
        phase = takeFrom(left, phase);
}

void RunRecorder::addPause(PauseReport report) {
    Pause& pause = report.pause;
    pause.start = std::max(timeOf(report.stamp, pause.duration) - pause.duration, pausedUntil_);
    pausedUntil_ = pause.end();
    elapsed_ = std::max(elapsed_, pausedUntil_);
    pause.kind = indexOf(report.kind, &CollectorTerms::kinds, PauseTotals::maxKinds, termOfKind);
    pause.cause = indexOf(report.cause, &CollectorTerms::causes, mostTerms, termOfCause);
    divide(pause, report.parts);
    const Bytes before = totalUsed(pause.before);
    pause.figures[Figure::FreedBytes] = (before - std::min(before, totalUsed(pause.after))).count();
    if (pause.after != HeapUsage{}) {
        usage_ = pause.after;
        noteThatLogHolds(LogData::Heap);
    }
    noteThatLogHolds(LogData::Pauses);
    send(PauseEnded{.pause = pause, .references = std::move(report.references)});
}

void RunRecorder::addWork(std::string_view task, const Stamp& end, ModelTime duration) {
    constexpr std::size_t mostHeld = 256;
    if (!end.time())
        return;
    const ModelTime time = timeOf(end, duration);
    noteThatLogHolds(LogData::ConcurrentWork);
    lane_.add(
        {time - duration, time, indexOf(task, &CollectorTerms::concurrentTasks, mostTerms, termOfTask)});
    if (lane_.size() > mostHeld) {
        publish();
        lane_.release(mostHeld / 2, *listener_);
    }
}

void RunRecorder::addStall(StallKind kind, const Stamp& end, ModelTime duration) {
    noteThatLogHolds(LogData::Stalls);
    send(ThreadStalled{timeOf(end, duration), duration, kind});
}

// A Timeline thins its samples by dropping every second one, which here would leave the peaks alone. So a
// long run is sampled ever more seldom, and stays within the budget.
void RunRecorder::addHeapChange(const HeapChange& heap, Bytes allocated, const Stamp& end,
                                ModelTime duration) {
    const ModelTime time = timeOf(end, duration);
    if (samples_ > Timeline::sampleBudget / 2 && time - sampledUntil_ <= time / 128)
        return;
    if (const ModelTime start = std::max(time - duration, ModelTime{}); start >= sampledUntil_)
        send(HeapSampled{start, {{{heap.before, std::max(heap.before, heap.capacity)}}}, allocated});
    addSample({{{heap.after, std::max(heap.after, heap.capacity)}}}, allocated);
    samples_ += 2;
}

void RunRecorder::addSample(const HeapUsage& usage, Bytes allocated) {
    noteThatLogHolds(LogData::Heap);
    usage_ = usage;
    sampledUntil_ = elapsed_;
    send(HeapSampled{elapsed_, usage, allocated});
}

void RunRecorder::publish() {
    if (std::exchange(changed_, false))
        listener_->on(RunStarted{std::make_shared<RunDescription>(description_)});
}

void RunRecorder::send(const Event& event) {
    publish();
    listener_->on(event);
}

std::shared_ptr<const Snapshot> RunRecorder::latestState() const {
    return std::make_shared<Snapshot>(Snapshot{.time = elapsed_, .usage = usage_});
}

void RunRecorder::catchUp() {
    LogOrigin& log = changeOrigin();
    log.concurrentCycles = cycles_;
    log.doubtfulLines = doubtfulLines_;
    publish();
    lane_.release(0, *listener_);
    send(ProgressSeen{latestState()});
}

void RunRecorder::end() {
    catchUp();
    send(RunEnded{.snapshot = latestState()});
}

}  // namespace gclab::logs
