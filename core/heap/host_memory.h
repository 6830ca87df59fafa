#pragma once

#include <stdexcept>

#include "core/settings/units.h"

namespace gclab {

/// The least of the computer's memory, its container's limit, and `ulimit -m`.
Bytes hostMemoryLimit();

struct HostMemoryExhausted : std::runtime_error {
    using runtime_error::runtime_error;
};

/// A simulated heap may be larger than the computer's memory, since only what is touched costs any. This ends
/// a run that does touch too much, before the system kills the process and its unsaved work with it. It looks
/// only a few dozen times a second, however often it is called. Throws HostMemoryExhausted.
void requireHostMemory();

}  // namespace gclab
