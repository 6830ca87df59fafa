#pragma once

#include "core/collectors/parts/block_space.h"
#include "core/collectors/parts/large_object_space.h"
#include "core/settings/settings.h"

namespace gclab::sgen {

/// The sizes that SGen is built with: Mono's, or those of a heap that is scaled down.
struct Scale {
    static const Scale& of(const Settings& settings);

    /// Larger objects are born in the large object space.
    Bytes largestSmallObject() const { return blocks.cellSizes.back(); }

    /// Of a thread-local allocation buffer. With none, each object is cut from the nursery by itself.
    Bytes tlabSize;
    /// The most that is thrown away, at the end of a TLAB or of a fragment of the nursery.
    Bytes tolerableWaste;
    Bytes cardSize;
    BlockSpace::Design blocks;
    LargeObjectSpace::Design large;
    /// Mono's own objects are few, but of many sizes. They are not simulated, yet their blocks count.
    Bytes runtimeBlocks;
    /// SGen takes a default nursery off the limit, on top of the real one.
    Bytes secondNurseryCharge;
    /// Each space starts on a multiple of this.
    Bytes addressGrain;
    /// The map of an old space starts at this size, which holds the first allowance of a default nursery.
    Bytes firstSpan;
};

}  // namespace gclab::sgen
