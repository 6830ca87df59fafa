#pragma once

#include <string>

#include "core/profile/memory_profile.h"

namespace gclab::app {

/// The profile's tables for a terminal, each cut to this many rows.
std::string profileText(const profile::MemoryProfile& profile, std::size_t rows);

}  // namespace gclab::app
