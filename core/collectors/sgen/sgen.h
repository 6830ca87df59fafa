#pragma once

#include "core/heap/collector.h"

namespace gclab::sgen {

/// Mono's generational collector, with the simple nursery and the serial mark-and-sweep major heap.
CollectorInfo info();

}  // namespace gclab::sgen
