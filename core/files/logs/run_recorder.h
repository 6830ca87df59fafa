#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "core/events/events.h"
#include "core/files/logs/concurrent_lane.h"
#include "core/files/logs/decorations.h"
#include "core/files/logs/vocabulary.h"

namespace gclab::logs {

using PartTimes = EnumArray<Part, ModelTime>;

/// What a log says of one pause.
struct PauseReport {
    /// All but its start, kind, cause, phases and freed bytes, which are worked out from the rest.
    Pause pause;
    /// Of its end.
    Stamp stamp;
    std::string_view kind;
    std::string_view cause;
    /// Being rounded, they may add up to a little more than the pause.
    PartTimes parts;
    std::shared_ptr<const ReferenceBreakdown> references;
};

/// "17M->4M(61M)"
struct HeapChange {
    Bytes before;
    Bytes after;
    /// 0 if the log does not say.
    Bytes capacity;
};

/// Turns what a log says of one run into events. Whatever it is told, they come out in order and with every
/// index named, as a Timeline and a saved file need them.
class RunRecorder {
public:
    /// `start` is when the runtime started, if the log goes back that far.
    RunRecorder(Listener& listener, RunDescription description, const std::optional<Stamp>& start);

    const RunDescription& description() const { return description_; }
    /// The listener hears of changes before the next event.
    RunDescription& change();
    LogOrigin& changeOrigin();
    void noteThatLogHolds(LogData data);

    /// Whether something that ended at `stamp` can still be a part of this run.
    bool hasRoomFor(const Stamp& stamp) const;

    void addPause(PauseReport report);
    void addWork(std::string_view task, const Stamp& end, ModelTime duration);
    void addStall(StallKind kind, const Stamp& end, ModelTime duration);
    /// For a collector that frees memory outside its pauses. `allocated` is from the start of the run.
    void addHeapChange(const HeapChange& heap, Bytes allocated, const Stamp& end, ModelTime duration);
    /// At the latest time so far.
    void addSample(const HeapUsage& usage, Bytes allocated);
    void countCycle() { ++cycles_; }
    void countDoubtfulLines(std::uint64_t count) { doubtfulLines_ += count; }
    /// The runtime was still running then.
    void extendTo(const Stamp& stamp) { timeOf(stamp, {}); }

    void catchUp();
    void end();

private:
    ModelTime timeOf(const Stamp& end, ModelTime duration);
    void startClock(const Stamp& stamp, Instant sinceStart);
    std::uint8_t phaseOf(Part part);
    void divide(Pause& pause, const PartTimes& parts);
    std::uint8_t indexOf(std::string_view name, std::vector<Term> CollectorTerms::*list, std::size_t most,
                         Term (*explain)(std::string_view));
    void publish();
    void send(const Event& event);
    std::shared_ptr<const Snapshot> latestState() const;

    Listener* listener_;
    RunDescription description_;
    bool changed_ = true;
    /// The run's time 0, on the log's clock.
    std::optional<Instant> origin_;
    ModelTime elapsed_{};
    ModelTime pausedUntil_{};
    ModelTime sampledUntil_{};
    std::size_t samples_ = 0;
    HeapUsage usage_{};
    EnumArray<Part, std::optional<std::uint8_t>> phaseOfPart_;
    ConcurrentLane lane_;
    std::uint64_t cycles_ = 0;
    std::uint64_t doubtfulLines_ = 0;
};

}  // namespace gclab::logs
