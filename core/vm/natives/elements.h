#pragma once

#include <cstdint>

#include "core/vm/runtime.h"

// Writes to many elements of an array. They cost the program what a store to each would, and the collector
// and the watcher hear the same. But where neither would hear anything, the host just moves the bytes.

namespace gclab::vm {

struct ElementRun {
    Reference array;
    Address start;
    const Shape& shape;
    std::uint64_t count;

    AddressRange bytes() const { return {start, shape.size * count}; }
};

/// The source may overlap the target. Its elements must be fit for the target's array.
void copyRun(Runtime& runtime, const ElementRun& target, Address source);
void clearRun(Runtime& runtime, const ElementRun& target);
/// Whether the collector or a watcher could be told of a reference that is stored in these slots.
bool storesAreHeard(const Runtime& runtime, AddressRange slots);

}  // namespace gclab::vm
