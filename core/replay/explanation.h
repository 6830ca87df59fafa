#pragma once

#include <cstdint>
#include <string>

#include "core/replay/replay.h"

namespace gclab {

/// Whether a sentence may say what is garbage, dead or counted, before the collector has shown it.
enum class Answers : std::uint8_t { Given, Withheld };

/// What happened at a step and why, in one plain sentence. Code stands between backticks.
std::string sentenceFor(const Replay& replay, StepIndex step, Answers answers = Answers::Given);

/// "0x120".
std::string formatOffset(HeapOffset offset);

}  // namespace gclab
