#pragma once

#include "core/collectors/sgen/cement_table.h"
#include "core/collectors/sgen/nursery.h"
#include "core/collectors/sgen/old_generation.h"

namespace gclab::sgen {

/// One strip for each space.
HeapMap drawMap(const Nursery& nursery, const OldGeneration& old, const CementTable& cement);

}  // namespace gclab::sgen
