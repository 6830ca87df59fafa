#pragma once

#include <memory>

#include "core/heap/collector.h"

namespace gclab::g1 {

/// HotSpot's Garbage-First collector, as in JDK 17 with a heap of fixed size, and with JDK 22's pinning.
CollectorInfo info();
std::unique_ptr<Collector> create(Heap& heap, const Settings& settings);

}  // namespace gclab::g1
