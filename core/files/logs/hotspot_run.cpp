#include "core/files/logs/hotspot_run.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/collectors/g1/g1_terms.h"
#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/collectors/serial/serial_terms.h"

namespace gclab::logs {
namespace {

RunDescription blankHotSpotRun(std::string title) {
    return {.title = std::move(title),
            .terms = {.spaces = {{"heap", "The whole heap, which the log does not divide."}},
                      .logFormat = LogFormat::HotSpot}};
}

bool endsCycle(std::string_view task) {
    return task == "Concurrent Mark Cycle" || task == "Concurrent Cycle" || task == "Concurrent Reset" ||
           task.ends_with(" Collection");
}

/// With -XX:+CMSScavengeBeforeRemark, CMS collects the young generation inside its Remark pause.
bool isPartOfRemark(const HotSpotPause& pause) {
    return pause.kind.cause == "CMS Final Remark" && pause.kind.reach == Reach::Young;
}

/// Where one pause is logged inside another, the program stopped once, for as long as the outer one took.
void absorb(HotSpotPause& inner, const HotSpotPause& outer) {
    inner.stamp = outer.stamp;
    inner.duration = outer.duration;
    if (!isPartOfRemark(inner)) {
        inner.heap = outer.heap;
        inner.details.heap = outer.details.heap;
    }
}

}  // namespace

HotSpotRun::HotSpotRun(Listener& listener, std::string title, Heading heading,
                       const std::optional<Stamp>& start)
    : heading_{std::move(heading)},
      record_{listener, blankHotSpotRun(std::move(title)), start},
      heap_{heading_, start.has_value()} {
    recognise(family());
}

void HotSpotRun::recognise(Family family) {
    if (this->family() == Family::Unknown)
        heading_.collector = collectorOf(family);
    heading_.describe(record_.change(), record_.changeOrigin());
    // At its plainest, ZGC logs its stalls and not its pauses.
    if (family != Family::Unknown)
        record_.noteThatLogHolds(family == Family::Zgc ? LogData::Stalls : LogData::Pauses);
}

bool HotSpotRun::readLateHeading(std::string_view message) {
    if (hasResults_ || !heading_.read(message))
        return false;
    heap_ = HeapTracker{heading_, true};
    recognise(family());
    return true;
}

bool HotSpotRun::isBefore(const Stamp& stamp) const {
    // Threads take their times before they wait for their turn to write.
    constexpr std::chrono::seconds slack{1};
    const std::optional<Instant> time = stamp.time();
    return time && latestTime_ && *time < *latestTime_ - slack;
}

bool HotSpotRun::isBefore(const HotSpotPause& pause) const {
    const bool heldCollects = held_ && held_->kind.reach != Reach::Marking;
    const std::optional<std::uint64_t> latest = heldCollects ? held_->id : latestCollection_;
    // HotSpot gives each young collection a new number, so the same one again is another JVM's.
    const bool needsNewId = pause.kind.reach == Reach::Young && family() != Family::Textbook;
    const bool goesBack = needsNewId ? pause.id <= latest : pause.id < latest;
    return pause.kind.reach != Reach::Marking && goesBack && !enclosesHeld(pause);
}

// Serial and CMS in JDK 9 to 11 run a full collection inside the young pause that led to it. That has a lower
// number and ends later, so its number is still missing. It is also the one that logs the spaces.
bool HotSpotRun::holdsInnerPause() const {
    const bool nests = family() == Family::Serial || family() == Family::Cms || family() == Family::Unknown;
    if (!nests || !held_ || held_->id != outerId_)
        return false;
    const bool skipsNumber = held_->id > (latestId_ ? *latestId_ + 1 : 0);
    return isPartOfRemark(*held_) ||
           (held_->kind.reach == Reach::Full && skipsNumber && held_->details.heap.family == Family::Unknown);
}

bool HotSpotRun::enclosesHeld(const HotSpotPause& pause) const {
    if (!held_ || pause.id >= held_->id || pause.duration < held_->duration)
        return false;
    if (isPartOfRemark(*held_))
        return pause.kind.name == "Remark";
    return held_->kind.reach == Reach::Full && pause.kind.reach == Reach::Young &&
           pause.id > latestCollection_;
}

void HotSpotRun::noteResult(const Stamp& stamp) {
    hasResults_ = true;
    latestTime_ = std::max(latestTime_, stamp.time());
}

void HotSpotRun::addPause(const HotSpotPause& pause) {
    noteResult(pause.stamp);
    usedAtExit_.reset();
    if (enclosesHeld(pause)) {
        absorb(*held_, pause);
        outerId_ = pause.id;
        return;
    }
    release();
    outerId_ = pause.id;
    held_ = pause;
}

bool HotSpotRun::addProcessorTime(std::uint64_t id, ModelTime user, ModelTime system) {
    if (!held_ || id != outerId_)
        return false;
    held_->user = user;
    held_->system = system;
    // This line is the mark of `gc*`, which would have given the other two if there had been any.
    for (const LogData data : {LogData::ProcessorTime, LogData::Phases, LogData::ConcurrentWork})
        record_.noteThatLogHolds(data);
    releaseUnlessInner();
    return true;
}

void HotSpotRun::addWork(const ResultLine& line, const Stamp& stamp) {
    noteResult(stamp);
    releaseUnlessInner();
    if (family() == Family::Unknown && line.heap)
        recognise(line.name.ends_with(" Collection") ? Family::Zgc : Family::Shenandoah);
    if (line.duration)
        record_.addWork(line.name, stamp, *line.duration);
    if (line.heap) {
        heap_.apply(*line.heap);
        record_.addHeapChange(*line.heap, heap_.allocated(), stamp, line.duration.value_or(ModelTime{}));
    }
    if (endsCycle(line.name))
        record_.countCycle();
}

void HotSpotRun::addStall(StallKind kind, const Stamp& stamp, ModelTime duration) {
    noteResult(stamp);
    releaseUnlessInner();
    record_.addStall(kind, stamp, duration);
}

void HotSpotRun::beginExit(const Stamp& stamp) {
    release();
    if (record_.hasRoomFor(stamp))
        record_.extendTo(stamp);
    usedAtExit_ = 0_B;
}

bool HotSpotRun::addUseAtExit(Bytes used) {
    if (usedAtExit_)
        usedAtExit_ = std::min(*usedAtExit_ + used, Scanner::largestSize);
    return usedAtExit_.has_value();
}

void HotSpotRun::releaseUnlessInner() {
    if (!holdsInnerPause())
        release();
}

void HotSpotRun::release() {
    if (!held_)
        return;
    HotSpotPause& logged = *held_;
    PauseKind& kind = logged.kind;
    const Family shown = std::max(kind.family, logged.details.heap.family);
    if (family() == Family::Unknown && shown != Family::Unknown)
        recognise(shown);
    if (family() == Family::G1 && kind.name == "Young")
        kind.name = "Young (Normal)";
    if (kind.cause.empty())
        kind.cause = causeNotLogged;
    if (kind.evacuationFailed || logged.details.evacuationFailed)
        kind.cause += evacuationFailed;
    else if (logged.promotionFailed)
        kind.cause += promotionFailed;

    PauseReport report{.pause = {.duration = logged.duration,
                                 .reach = kind.reach,
                                 .logged = {logged.id, logged.user, logged.system, logged.details.workers}},
                       .stamp = logged.stamp,
                       .kind = kind.name,
                       .cause = kind.cause};
    report.pause.figures[Figure::CyclesStarted] = kind.startsCycle ? 1 : 0;
    fillHeap(logged, report.pause);
    fillDetails(logged.details, report);
    record_.addPause(std::move(report));
    if (logged.heap && freesConcurrently())
        record_.addHeapChange(*logged.heap, heap_.allocated(), logged.stamp, logged.duration);
    if (kind.name.starts_with("Final Mark"))  // Shenandoah logs no line for a cycle as a whole.
        record_.countCycle();

    latestId_ = std::max(latestId_.value_or(0), logged.id);
    if (kind.reach != Reach::Marking)
        latestCollection_ = logged.id;
    held_.reset();
}

void HotSpotRun::fillHeap(const HotSpotPause& logged, Pause& pause) {
    if (logged.heap)
        heap_.apply(logged.details.heap, *logged.heap, pause);
    pause.figures[Figure::AllocatedBytes] = heap_.allocated().count();
    if (pause.logged.spaces > record_.description().terms.spaces.size())
        describeSpaces(pause);
}

void HotSpotRun::describeSpaces(const Pause& pause) {
    RunDescription& run = record_.change();
    run.terms.spaces = (pause.logged.spaces == maxSpaces ? g1::terms() : serial::terms()).spaces;
    record_.noteThatLogHolds(LogData::Spaces);
    // Only in a heap that cannot grow is the size of the young spaces a setting.
    const auto& [eden, survivor, old, humongous] = pause.before;
    const Bytes young = eden.committed + survivor.committed;
    if (family() != Family::G1 && young + old.committed == heading_.maximumHeap)
        noteSetting(run, hotspot::youngSize.key, Unit::Size, young.count());
}

void HotSpotRun::fillDetails(const PauseDetails& details, PauseReport& report) {
    report.parts = details.parts();
    report.pause.survivorsByAge = details.survivorsByAge;
    report.pause.figures[Figure::TenuringThreshold] = details.tenuringThreshold;
    if (details.hasAges)
        record_.noteThatLogHolds(LogData::Ages);
    if (details.maxTenuringThreshold > 0 && !std::exchange(toldMaxTenuring_, true))
        noteSetting(record_.change(), hotspot::maxTenuringThreshold.key, Unit::Count,
                    details.maxTenuringThreshold);

    if (const std::optional<ReferenceScheme> scheme = details.references.scheme()) {
        if (record_.description().referencePhases.empty())
            record_.change().referencePhases = referencePhaseTerms(*scheme);
        record_.noteThatLogHolds(LogData::References);
        report.pause.references = details.references.figures();
        report.references = details.references.breakdown();
    }
}

void HotSpotRun::catchUp() {
    releaseUnlessInner();
    record_.catchUp();
}

void HotSpotRun::end() {
    release();
    if (const Bytes used = usedAtExit_.value_or(0_B); used > 0_B) {
        const HeapUsage usage = heap_.growTo(used);
        record_.addSample(usage, heap_.allocated());
    }
    record_.end();
}

}  // namespace gclab::logs
