#pragma once

#include <cstdint>
#include <functional>

#include "core/heap/address.h"

namespace gclab {

/// Keeps a table of objects beside the heap, and is told where they are after each pause, as the lifetime
/// sampler is. Unlike a Witness it leaves the tracing loop alone, so it can follow millions.
class Follower {
public:
    /// The objects that the pause may have moved or freed.
    enum class Among : std::uint8_t { Young, BornOld, All };
    /// An object's new address, or null if it is dead.
    using WhereIs = std::function<Reference(Reference)>;

    virtual ~Follower() = default;
    /// A pause may call it more than once. The heap cannot be read until the pause ends.
    virtual void follow(Among among, const WhereIs& whereIs) = 0;
};

}  // namespace gclab
