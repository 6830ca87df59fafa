#pragma once

#include <cstddef>
#include <vector>

#include "core/collectors/g1/remembered_sets.h"
#include "core/settings/settings.h"

namespace gclab::g1 {

/// Eager reclaim: a young pause frees a humongous object if it finds no reference to it, in the roots, the
/// young objects or the object's remembered set. That is safe during marking only for an object that holds no
/// references, so the others wait for Remark.
class HumongousObjects {
public:
    HumongousObjects(const Heap& heap, const Settings& settings, Regions& regions, RememberedSets& sets);

    /// Null if no run of free regions is long enough.
    Reference allocate(TypeId type, Bytes size);

    /// Before a young pause takes its cards: picks those that few cards point at.
    void presumeDead();
    /// After its trace: frees those of them to which it found no reference.
    void freePresumedDead(Collection& collection);

    /// At Remark: starts new sets for those that lost theirs in a full collection. False if there is none.
    bool trackAgain();

private:
    bool mayBeReclaimed(TypeId type) const;

    const Heap& heap_;
    Regions& regions_;
    RememberedSets& sets_;
    bool eager_;
    std::size_t mostCards_;
    RegionList presumedDead_;
};

}  // namespace gclab::g1
