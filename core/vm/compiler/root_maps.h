#pragma once

#include <cstddef>

#include "core/vm/compiler/draft.h"

namespace gclab::vm {

/// Fills in `Site::roots` wherever a collection can happen, and clears on entry any variable that could
/// otherwise be a root before it is assigned. Spends `budget` on the references it finds live; false if that
/// runs out.
bool addRootMaps(Draft& draft, std::size_t& budget);

}  // namespace gclab::vm
