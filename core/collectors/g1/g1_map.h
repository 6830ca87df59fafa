#pragma once

#include <span>

#include "core/collectors/g1/eden.h"
#include "core/collectors/g1/regions.h"
#include "core/collectors/g1/remembered_sets.h"

namespace gclab::g1 {

/// One strip of all the regions, by kind, with the pinned objects.
HeapMap drawMap(const Regions& regions, const Eden& eden, Memory memory, std::span<const Reference> pinned);

/// The regions, with their tops at the snapshot if marking is under way, and the remembered sets.
Workings describeRegions(const Regions& regions, const RememberedSets& sets, bool marking);

}  // namespace gclab::g1
