#pragma once

#include <span>

#include "core/collectors/g1/eden.h"
#include "core/collectors/g1/regions.h"

namespace gclab::g1 {

/// One strip of all the regions, by kind, with the pinned objects.
HeapMap drawMap(const Regions& regions, const Eden& eden, Memory memory, std::span<const Reference> pinned);

}  // namespace gclab::g1
