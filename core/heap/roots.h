#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/heap/object_header.h"

namespace gclab {

/// The slots outside the heap that the program can still read. None is listed twice; some hold null.
struct Roots {
    std::vector<Slot> frames;
    std::vector<Slot> statics;

    std::size_t size() const { return frames.size() + statics.size(); }

    /// The frames come first.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const Slot root : frames)
            visit(root);
        for (const Slot root : statics)
            visit(root);
    }
};

/// All that the heap knows of the program.
class RootSource {
public:
    virtual ~RootSource() = default;
    /// Appends to `roots`.
    virtual void listRoots(Roots& roots) const = 0;
    /// A store through a `ref` has no owner, whether it leads to a variable or to a static.
    virtual bool isInFrame(Slot /*slot*/) const { return false; }

    // For naming a store that the barrier missed. Either may be empty.

    /// Asked during `Collector::recordStore`: "list.cs:12".
    virtual std::string placeOfStore() const { return {}; }
    /// The field or element at this offset from an object's start: "next", "[3]".
    virtual std::string nameOfSlot(TypeId /*owner*/, Bytes /*offset*/) const { return {}; }
};

}  // namespace gclab
