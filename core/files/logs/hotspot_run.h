#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/files/logs/heading.h"
#include "core/files/logs/heap_lines.h"
#include "core/files/logs/pause_details.h"
#include "core/files/logs/result_line.h"
#include "core/files/logs/run_recorder.h"

namespace gclab::logs {

/// All that HotSpot logged of one pause.
struct HotSpotPause {
    std::uint64_t id = 0;
    Stamp stamp;
    PauseKind kind;
    ModelTime duration{};
    std::optional<HeapChange> heap;
    PauseDetails details;
    bool promotionFailed = false;
    ModelTime user{};
    ModelTime system{};
};

/// One run of a JVM, put together from the results in its log.
class HotSpotRun {
public:
    HotSpotRun(Listener& listener, std::string title, Heading heading, const std::optional<Stamp>& start);

    const Heading& heading() const { return heading_; }
    RunRecorder& record() { return record_; }

    /// A log that is being followed may begin its run before the heading has ended. Returns whether the
    /// message added to that.
    bool readLateHeading(std::string_view message);

    /// Whether a result lies before those that the run has, and so must be another run's.
    bool isBefore(const Stamp& stamp) const;
    bool isBefore(const HotSpotPause& pause) const;

    /// It is held back until the next result, because lines about it may follow.
    void addPause(const HotSpotPause& pause);
    /// Returns whether that pause is still held.
    bool addProcessorTime(std::uint64_t id, ModelTime user, ModelTime system);
    /// A concurrent task, or one of ZGC's cycles.
    void addWork(const ResultLine& line, const Stamp& stamp);
    void addStall(StallKind kind, const Stamp& stamp, ModelTime duration);
    void addAllocated(Bytes bytes) { heap_.addAllocated(bytes); }
    void beginExit(const Stamp& stamp);
    /// Of one generation. Returns false unless the JVM is exiting.
    bool addUseAtExit(Bytes used);

    void catchUp();
    void end();

private:
    Family family() const { return heading_.collector.family; }
    bool freesConcurrently() const { return family() == Family::Zgc || family() == Family::Shenandoah; }
    bool holdsInnerPause() const;
    bool enclosesHeld(const HotSpotPause& pause) const;
    void recognise(Family family);
    void noteResult(const Stamp& stamp);
    void releaseUnlessInner();
    void release();
    void fillHeap(const HotSpotPause& logged, Pause& pause);
    void fillDetails(const PauseDetails& details, PauseReport& report);
    void describeSpaces(const Pause& pause);

    Heading heading_;
    RunRecorder record_;
    HeapTracker heap_;
    std::optional<HotSpotPause> held_;
    /// The number under which the held pause logs its processor time.
    std::uint64_t outerId_ = 0;
    /// Empty until the JVM exits.
    std::optional<Bytes> usedAtExit_;
    bool hasResults_ = false;
    bool toldMaxTenuring_ = false;
    /// Of the pauses that have been released.
    std::optional<std::uint64_t> latestId_;
    std::optional<std::uint64_t> latestCollection_;
    std::optional<Instant> latestTime_;
};

}  // namespace gclab::logs
