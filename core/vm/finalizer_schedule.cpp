#include "core/vm/finalizer_schedule.h"

#include <utility>

namespace gclab::vm {

bool FinalizerSchedule::haveRun(std::uint64_t ticket) {
    if (onFinalizerThread_)
        return true;
    yielded_ = finished_ < ticket;
    awaited_ = yielded_ ? std::optional{ticket} : std::nullopt;
    return !yielded_;
}

bool FinalizerSchedule::mayGoOn() {
    finished_ = begun_;
    yielded_ = waitIsOver() || !references_.hasPending();
    return !yielded_;
}

void FinalizerSchedule::beginFinalizer() {
    ++begun_;
    turnsOfFinalizer_ = 0;
}

void FinalizerSchedule::notice(ModelTime now) {
    if (!due_ && (finished_ < begun_ || references_.hasPending()))
        due_ = now + programTurn;
}

// By a different time each time, so that it cannot keep step with a loop and always land in the same place.
void FinalizerSchedule::postponeBriefly(ModelTime now) {
    postponeUntil(now + std::chrono::nanoseconds{100 + postponements_++ % 101});
}

bool FinalizerSchedule::endTurn(ModelTime now) {
    const bool yielded = std::exchange(yielded_, false);
    if (onFinalizerThread_ && !yielded)
        ++turnsOfFinalizer_;
    const bool switches = !onFinalizerThread_ || yielded || !awaited_;
    onFinalizerThread_ = onFinalizerThread_ != switches;
    due_ = onFinalizerThread_ ? std::optional{now + finalizerTurn} : std::nullopt;
    notice(now);
    return switches;
}

}  // namespace gclab::vm
