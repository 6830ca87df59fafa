#pragma once

#include <cstddef>

#include "core/collectors/sgen/sgen_terms.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {

using sgen::Cause;
using sgen::Phase;
using sgen::Space;

/// For tests that allocate a great deal.
inline const Heap::Options unverified;

inline SpaceUsage usageOf(const Mutator& program, Space space) {
    return program.heap.collector().usage().at(static_cast<std::size_t>(space));
}

inline Cause causeOf(const Pause& pause) {
    return static_cast<Cause>(pause.cause);
}

}  // namespace gclab::test
