#include "core/analysis/allocation_clock.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/analysis/allocated.h"

namespace gclab {
namespace {

/// A moment at which the clock is known exactly.
struct Reading {
    ModelTime time{};
    Bytes allocated;
};

/// The last reading for which `isBefore` holds, and the first for which it does not.
struct Neighbours {
    Reading before;
    std::optional<Reading> after;
};

template <class IsBefore>
Neighbours neighboursIn(const Timeline& timeline, IsBefore isBefore) {
    Neighbours found;
    const auto consider = [&](Reading reading) {
        if (isBefore(reading)) {
            found.before = {std::max(found.before.time, reading.time),
                            std::max(found.before.allocated, reading.allocated)};
            return true;
        }
        const Reading after = found.after.value_or(reading);
        found.after = {std::min(after.time, reading.time), std::min(after.allocated, reading.allocated)};
        return false;
    };
    // A binary search is sure to look at both neighbours.
    const auto search = [](std::uint64_t low, std::uint64_t high, auto considerAt) {
        while (low < high) {
            const std::uint64_t middle = low + (high - low) / 2;
            if (considerAt(middle))
                low = middle + 1;
            else
                high = middle;
        }
    };

    search(0, timeline.samples().size(), [&](std::uint64_t index) {
        return consider({timeline.samples()[index].time, timeline.samples()[index].allocated});
    });
    search(timeline.pauses().firstKept(), timeline.pauses().count(), [&](std::uint64_t index) {
        const Pause pause = timeline.pauses().at(index);
        const Bytes allocated{pause.figures[Figure::AllocatedBytes]};
        return consider({pause.start, allocated}) && consider({pause.end(), allocated});
    });
    consider({timeline.latest().time, totalAllocated(timeline.latest()).bytes});
    return found;
}

std::int64_t scaledBy(auto amount, auto part, auto whole) {
    return std::llround(static_cast<double>(amount.count()) * static_cast<double>(part.count()) /
                        static_cast<double>(whole.count()));
}

}  // namespace

Bytes allocatedAt(const Timeline& timeline, ModelTime time) {
    const auto [before, after] =
        neighboursIn(timeline, [time](Reading reading) { return reading.time <= time; });
    if (!after || after->allocated <= before.allocated || time <= before.time)
        return before.allocated;
    return before.allocated +
           Bytes{static_cast<std::uint64_t>(
               scaledBy(after->allocated - before.allocated, time - before.time, after->time - before.time))};
}

ModelTime timeOfAllocating(const Timeline& timeline, Bytes allocated) {
    const auto [before, after] =
        neighboursIn(timeline, [allocated](Reading reading) { return reading.allocated < allocated; });
    if (!after || allocated == 0_B)
        return before.time;
    return before.time + ModelTime{scaledBy(after->time - before.time, allocated - before.allocated,
                                            after->allocated - before.allocated)};
}

}  // namespace gclab
