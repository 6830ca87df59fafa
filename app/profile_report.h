#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/events/timeline.h"
#include "core/profile/profiler.h"

namespace gclab::app {

using SharedProfile = std::shared_ptr<const profile::MemoryProfile>;
/// Takes a profile, and records its run. It gives null if it was interrupted.
using ProfileTaker = std::function<SharedProfile(const profile::Request&, Timeline&)>;

/// Reports on the run as far as the request's `at`. Without one it profiles the whole run, and then the
/// moment that the Code page would choose. Gives the profile of the moment, or null, with no file, if it was
/// interrupted.
SharedProfile writeProfileReport(const profile::Request& request, const ProfileTaker& take,
                                 const std::string& path);

}  // namespace gclab::app
