#pragma once

#include <span>

#include "core/heap/collection.h"

namespace gclab {

/// A collector's way of following references: by marking their targets, say, or by copying them. The
/// collector starts it from the roots, and the reference processor carries it on from the referents that are
/// kept.
class ReferenceTrace {
public:
    virtual ~ReferenceTrace() = default;

    /// Whether this reference, which is being scanned and so is at its new address, may be discovered. If
    /// not, its referent is traced like any other field.
    virtual bool mayDiscover(Reference reference) const = 0;
    /// Whether the object has been reached, or lies outside what is being collected.
    virtual bool isAlive(Reference object) const = 0;
    /// The trace's ordinary visit: keeps the target alive, points the slot at where the target is now, and
    /// remembers the slot if need be. The slot may be a root.
    virtual void keepAlive(Slot slot) = 0;
    /// Follows all that can be reached from what has been found so far.
    virtual void drain() = 0;
    /// Hands over the work done since the last report.
    virtual void report(Collection& collection) = 0;
    /// Whether this young pause also collects some old objects, as G1's mixed ones do.
    virtual bool takesInOldRegions() const { return false; }

    /// Keeps alive what the roots point at. The rest is left to `drain`.
    void followRoots(Collection& collection) {
        followRoots(collection, collection.roots().frames);
        followRoots(collection, collection.roots().statics);
    }

    void followRoots(Collection& collection, std::span<const Slot> roots) {
        for (const Slot root : roots)
            keepAlive(root);
        collection.count(Work::RootScanned, roots.size());
    }

    /// Ends a phase of the pause, with the work that the trace has done in it.
    template <class Phase>
    void endPhase(Collection& collection, Phase phase) {
        report(collection);
        collection.endPhase(phase);
    }
};

}  // namespace gclab
