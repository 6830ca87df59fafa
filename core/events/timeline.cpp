#include "core/events/timeline.h"

#include <algorithm>
#include <utility>

namespace gclab {

Timeline::Timeline(Digest digest)
    : pauses_{std::move(digest.pauses)},
      breakdowns_{std::move(digest.breakdowns)},
      concurrentWork_{std::move(digest.concurrentWork)},
      stalls_{std::move(digest.stalls)},
      output_{std::move(digest.output)},
      elapsed_{digest.elapsed},
      collectorHostTime_{digest.collectorHostTime} {}

void Timeline::on(const Event& event) {
    std::visit([this](const auto& specific) { record(specific); }, event);
}

void Timeline::record(const RunStarted& event) {
    description_ = event.description;
}

void Timeline::record(const PauseEnded& event) {
    const std::uint64_t discoveredBefore = pauses_.totals().referencesDiscovered;
    pauses_.add(event.pause);
    if (event.references && pauses_.totals().referencesDiscovered > discoveredBefore)
        breakdowns_.add(pauses_.count() - 1, event.references);
    collectorHostTime_ += event.hostTime;
    elapsed_ = std::max(elapsed_, event.pause.end());
}

void Timeline::record(const ConcurrentWorkDone& event) {
    concurrentWork_.add(event);
    elapsed_ = std::max(elapsed_, event.end);
}

void Timeline::record(const ThreadStalled& event) {
    stalls_.add(event);
    elapsed_ = std::max(elapsed_, event.end);
}

void Timeline::record(const HeapSampled& event) {
    samples_.add(event);
    elapsed_ = std::max(elapsed_, event.time);
}

void Timeline::record(const SnapshotTaken& event) {
    snapshots_.add(event.snapshot);
    record(ProgressSeen{event.snapshot});
}

void Timeline::record(const ProgressSeen& event) {
    latest_ = event.snapshot;
    elapsed_ = std::max(elapsed_, latest_->time);
}

void Timeline::record(const OutputWritten& event) {
    output_.append(event.text);
}

void Timeline::record(const RunEnded& event) {
    ending_ = event;
    if (event.snapshot)
        record(ProgressSeen{event.snapshot});
}

}  // namespace gclab
