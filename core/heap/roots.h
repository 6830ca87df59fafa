#pragma once

#include <vector>

#include "core/heap/address.h"

namespace gclab {

/// The slots outside the heap that the program can still read. None is listed twice; some hold null.
struct Roots {
    std::vector<Slot> frames;
    std::vector<Slot> statics;
};

/// All that the heap knows of the program.
class RootSource {
public:
    virtual ~RootSource() = default;
    /// Appends to `roots`.
    virtual void listRoots(Roots& roots) const = 0;
};

}  // namespace gclab
