#pragma once

#include "core/heap/collector.h"

namespace gclab::serial {

/// HotSpot's single-threaded collector, in a heap of fixed size.
CollectorInfo info();

}  // namespace gclab::serial
