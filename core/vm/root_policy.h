#pragma once

#include <array>
#include <string_view>

#include "core/settings/parameter.h"

namespace gclab::vm {

/// How long a local variable keeps its object alive.
enum class RootPolicy { LastUse, Scope };

inline constexpr std::array<std::string_view, 2> rootPolicyNames{"last-use", "scope"};

inline constexpr Parameter<RootPolicy> rootPolicy{
    .key = "roots",
    .label = "Roots",
    .help =
        "How long a local variable keeps its object alive: until its last use, as a JIT compiler has it, or "
        "to the end of its scope.",
    .initial = RootPolicy::LastUse,
    .choices = rootPolicyNames};

}  // namespace gclab::vm
