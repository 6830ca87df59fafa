#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/events/timeline.h"
#include "core/profile/profiler.h"

namespace gclab::ui {

/// When to look at what is alive, and what to compare it with. Collections count from 1.
struct Checkpoints {
    /// None is the end of the run.
    std::optional<std::uint64_t> at;
    /// Zero is the start of the run.
    std::uint64_t since = 0;
    bool operator==(const Checkpoints&) const = default;
};

struct TakenProfile {
    profile::Request request;
    /// Null until it has been taken.
    std::shared_ptr<const profile::MemoryProfile> figures;
};

inline Checkpoints checkpointsOf(const profile::MemoryProfile& profile) {
    return {profile.at, profile.since};
}

/// Where a leak shows best, given a profile of the whole run and its pauses.
Checkpoints mostTellingIn(const profile::MemoryProfile& whole, const PauseRecord& pauses);

/// The request for the whole run, made to stop at the checkpoints.
profile::Request requestAt(Checkpoints checkpoints, profile::Request whole);

}  // namespace gclab::ui
