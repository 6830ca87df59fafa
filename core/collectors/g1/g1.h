#pragma once

#include "core/heap/collector.h"

namespace gclab::g1 {

/// HotSpot's Garbage-First collector, as in JDK 17 with a heap of fixed size, and with JDK 22's pinning.
CollectorInfo info();

}  // namespace gclab::g1
