#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/events/breakdown_record.h"
#include "core/events/concurrent_record.h"
#include "core/events/events.h"
#include "core/events/output_tail.h"
#include "core/events/pause_record.h"
#include "core/events/stall_record.h"
#include "core/events/thinned_series.h"

namespace gclab {

/// The bounded record of one run. Every chart, statistic and export reads this and nothing else.
class Timeline : public Listener {
public:
    static constexpr std::size_t sampleBudget = 4096;
    static constexpr std::size_t snapshotBudget = 64;

    /// What a Timeline boils its events down to. It keeps the others as they are, so one that was saved is
    /// made again from this, and by hearing those.
    struct Digest {
        PauseRecord pauses;
        BreakdownRecord breakdowns;
        ConcurrentRecord concurrentWork;
        StallRecord stalls;
        OutputTail output;
        ModelTime elapsed{};
        HostTime collectorHostTime{};
    };

    Timeline() = default;
    explicit Timeline(Digest digest);
    explicit Timeline(std::size_t pauseBudget) : pauses_{pauseBudget} {}

    void on(const Event& event) override;

    /// Empty until the run has started.
    const RunDescription& description() const { return *description_; }
    const PauseRecord& pauses() const { return pauses_; }
    /// Only of pauses that discovered a reference.
    const BreakdownRecord& breakdowns() const { return breakdowns_; }
    std::span<const ConcurrentSpan> concurrentWork() const { return concurrentWork_.spans(); }
    const StallRecord& stalls() const { return stalls_; }
    std::span<const HeapSampled> samples() const { return samples_.items(); }
    std::span<const std::shared_ptr<const Snapshot>> snapshots() const { return snapshots_.items(); }
    /// The most recent state; once the run has ended, its final one.
    const Snapshot& latest() const { return *latest_; }
    const OutputTail& output() const { return output_; }
    const std::optional<RunEnded>& ending() const { return ending_; }
    /// The time of the most recent event.
    ModelTime elapsed() const { return elapsed_; }
    HostTime collectorHostTime() const { return collectorHostTime_; }

private:
    void record(const RunStarted& event);
    void record(const PauseEnded& event);
    void record(const ConcurrentWorkDone& event);
    void record(const ThreadStalled& event);
    void record(const HeapSampled& event);
    void record(const SnapshotTaken& event);
    void record(const ProgressSeen& event);
    void record(const OutputWritten& event);
    void record(const RunEnded& event);

    std::shared_ptr<const RunDescription> description_ = std::make_shared<RunDescription>();
    PauseRecord pauses_;
    BreakdownRecord breakdowns_;
    ConcurrentRecord concurrentWork_;
    StallRecord stalls_;
    ThinnedSeries<HeapSampled> samples_{sampleBudget};
    ThinnedSeries<std::shared_ptr<const Snapshot>> snapshots_{snapshotBudget};
    std::shared_ptr<const Snapshot> latest_ = std::make_shared<Snapshot>();
    OutputTail output_;
    std::optional<RunEnded> ending_;
    ModelTime elapsed_{};
    HostTime collectorHostTime_{};
};

}  // namespace gclab
