#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/profile/profiler.h"
#include "tests/core/profile/leaking_program.h"
#include "tests/core/simulation/simulating.h"

namespace gclab::profile {

inline MemoryProfile profileOf(const std::string& source, std::vector<Assignment> settings = {}) {
    return *takeProfile({requestFor(source, std::move(settings))});
}

/// The first line that holds the text.
inline const Line& lineWith(const MemoryProfile& profile, const std::string& text) {
    for (const Line& line : profile.lines)
        if (profile.textOf(line.place).find(text) != std::string::npos)
            return line;
    throw std::invalid_argument{"no line holds " + text};
}

inline const Population& typeNamed(const MemoryProfile& profile, const std::string& name) {
    for (const Population& type : profile.types)
        if (profile.typeNameOf(type) == name)
            return type;
    throw std::invalid_argument{"no " + name + " was allocated"};
}

}  // namespace gclab::profile
