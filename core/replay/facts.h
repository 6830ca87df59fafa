#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/replay/replay.h"

namespace gclab {

/// The words name nothing that can be observed.
struct UnknownFact : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Reads something off one step, in words: "grey", "0x18", "Node 1, Node 3", "none".
using Observation = std::function<std::string(StepIndex)>;

/// For "garbage", "colour of Node 2" and the rest that docs/lessons.md lists. The replay must outlive the
/// result. Throws UnknownFact.
Observation observationOf(const Replay& replay, std::string_view words);

/// For "Node 2". Throws UnknownFact.
ObjectId objectNamed(const Replay& replay, std::string_view name);

}  // namespace gclab
