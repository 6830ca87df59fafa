#pragma once

#include <vector>

#include "core/heap/address.h"

namespace gclab {

/// What a collector claims about its objects. The verifier checks these claims against the heap itself.
class Ledger {
public:
    virtual ~Ledger() = default;

    virtual bool isYoung(Reference object) const = 0;
    /// Whether an object may start there: the place was handed out, and has not been freed since.
    virtual bool isAllocated(Reference object) const = 0;
    /// Whether the next young collection will honour this reference from an old object to a young one.
    virtual bool remembers(Slot slot, Reference young) const = 0;
    /// The objects that `Collector::pin` holds.
    virtual std::vector<Reference> pinnedByHandles() const = 0;
};

}  // namespace gclab
