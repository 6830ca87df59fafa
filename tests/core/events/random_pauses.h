#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "core/events/events.h"

namespace gclab {

/// Pauses in the order of time, with every kind of field filled in. The same on every call.
inline std::vector<Pause> randomPauses(std::size_t count) {
    std::mt19937_64 random{count};
    std::vector<Pause> pauses(count);
    ModelTime now{};
    for (Pause& pause : pauses) {
        pause.start = now + ModelTime{random() % 5'000'000'000};
        pause.reach = random() % 8 == 0 ? Reach::Full : Reach::Young;
        pause.cause = static_cast<std::uint8_t>(random() % 2);
        for (std::size_t phase = 0; phase < 3; ++phase) {
            pause.phases[phase] = ModelTime{1 + random() % (std::uint64_t{1} << (10 + random() % 22))};
            pause.duration += pause.phases[phase];
        }
        for (std::size_t space = 0; space < 2; ++space) {
            pause.before[space] = {Bytes{random() % (1 << 24)}, 16_MiB};
            pause.after[space] = {pause.before[space].used / 3, 16_MiB};
        }
        for (std::uint64_t& figure : pause.figures.values)
            figure = random() % 1000;
        now = pause.end();
    }
    return pauses;
}

}  // namespace gclab
