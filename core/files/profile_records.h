#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/profile/memory_profile.h"

// A memory profile's figures under the names that JSON and CSV files give them.

namespace gclab {

struct ProfileField {
    const char* name = "";
    std::variant<std::int64_t, std::string> value;
};
/// Each kind of record always has the same fields.
using ProfileRecord = std::vector<ProfileField>;

ProfileRecord recordOfSite(const profile::MemoryProfile& profile, const profile::Site& site);
ProfileRecord recordOfType(const profile::MemoryProfile& profile, const profile::Population& type);
ProfileRecord recordOfRetainer(const profile::MemoryProfile& profile, const profile::Retainer& retainer);

/// A file holds no more than this many of the biggest retainers.
inline constexpr std::size_t mostRetainersInFile = 1000;

/// The same every time that it is taken.
std::string profileJson(const profile::MemoryProfile& profile);

}  // namespace gclab
