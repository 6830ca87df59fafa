#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>

#include "core/profile/memory_profile.h"
#include "core/simulation/run_request.h"

namespace gclab::profile {

/// Past any of these a profile is refused. They hold its own memory to a few GiB.
struct Limits {
    /// In the heap at once, dead or alive.
    std::uint64_t objects = 100'000'000;
    std::uint64_t liveObjects = 20'000'000;
    std::uint64_t liveReferences = 60'000'000;
};

struct Request {
    RunRequest run;
    /// Stop just after this collection, counted from 1. Otherwise the run goes on to its end.
    std::optional<std::uint64_t> at;
    /// Measure growth from just after this collection. Zero is the start of the run. By default it is the
    /// first collection, if that comes before the profile's moment.
    std::optional<std::uint64_t> since;
    /// Cut the run short at this model time: for one that was stopped, and may never end.
    std::optional<ModelTime> until;
    Limits limits;
};

/// A moment that the run does not have, or a limit that it is past. The message says what to do.
struct ProfileError : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Both are called on the profiling thread.
struct Audience {
    /// Told the model time after every pause, and every few milliseconds of it.
    std::function<void(ModelTime)> onProgress;
    /// Hears the same events as in a plain run, so one run can fill a Timeline too. A run that
    /// `at` or `until` cuts short has no RunEnded.
    Listener* listener = nullptr;
};

/// Runs the program on the caller's thread, which may be any, with a side table of every object's site.
/// Null if it was stopped. Throws SettingError, language::CompileError or ProfileError.
std::shared_ptr<const MemoryProfile> takeProfile(const Request& request, const std::stop_token& stop = {},
                                                 const Audience& audience = {});

}  // namespace gclab::profile
