#pragma once

#include <span>
#include <string_view>

#include "core/heap/object_graph.h"

namespace gclab {

/// Checks that a collection changes nothing that the program can see, but for clearing references to what is
/// not strongly reachable. Both checks throw HeapCorrupt.
class Verifier {
public:
    Verifier(HeapView heap, bool framesPin);

    /// A fault here is not this collection's: a store missed the barrier, or an earlier one missed a root.
    void checkBefore(const Roots& roots);
    void checkAfter(const Roots& roots);
    /// Between the two: whether the first found an object that starts there, even through a referent.
    bool wasReachable(Reference object) { return reader_.hasRead(object); }

private:
    void read(std::string_view moment, const Roots& roots, std::size_t staticCount, ObjectGraph& graph);
    void compareObjects() const;

    GraphReader reader_;
    bool framesPin_;
    ObjectGraph before_;
    ObjectGraph after_;
};

}  // namespace gclab
