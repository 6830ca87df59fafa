#include "ui/code/checkpoints.h"

namespace gclab::ui {

// Not the end, because by then all that Main held is gone. Comparing with halfway leaves out what a program
// builds as it starts.
Checkpoints mostTellingIn(const profile::MemoryProfile& whole, const PauseRecord& pauses) {
    if (whole.fullestCollection == 0)
        return {.since = whole.since};
    const std::uint64_t at = whole.fullestCollection;
    std::uint64_t since = at / 2;
    // A heap that is nearly full collects over and over, and by halfway it has no room left to grow.
    if (whole.outcome == Outcome::OutOfMemory) {
        const auto leftBy = [&](std::uint64_t collection) {
            return totalUsed(pauses.at(collection - 1).after);
        };
        while (since > pauses.firstKept() + 1 && leftBy(since) * 2 > leftBy(at))
            --since;
    }
    return {at, since};
}

profile::Request requestAt(Checkpoints checkpoints, profile::Request whole) {
    whole.at = checkpoints.at;
    whole.since = checkpoints.since;
    if (whole.at)
        whole.until.reset();
    return whole;
}

}  // namespace gclab::ui
