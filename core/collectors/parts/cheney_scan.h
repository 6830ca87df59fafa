#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/parts/gap_space.h"
#include "core/collectors/parts/object_scanner.h"
#include "core/collectors/parts/pins.h"

namespace gclab {

/// Breadth-first copying with no stack (Cheney, 1970). The grey objects are those of to-space that lie
/// between two pointers: `scan`, which chases `free`.
///
/// A pinned object survives where it is, as in Bartlett's mostly-copying collector (1988). So does one that
/// finds no room, and one that was left in to-space that way by the collection before.
class CheneyScan final : public ReferenceTrace {
public:
    /// `leftInToSpace` is in address order.
    CheneyScan(const Heap& heap, ReferenceProcessor& references, GapSpace& to,
               std::span<const AddressRange> leftInToSpace);

    /// Before anything is copied.
    void pin(std::span<const Reference> objects);
    /// Ends the trace, and lists the survivors that did not move, in address order.
    std::vector<AddressRange> takeUnmoved();

    bool mayDiscover(Reference /*reference*/) const override { return true; }
    bool isAlive(Reference object) const override;
    void keepAlive(Slot slot) override;
    void drain() override;
    void report(Collection& collection) override;

private:
    void copy(Reference object, Slot via);
    void keepInPlace(Reference object, Slot via);
    bool wasLeftInToSpace(Reference object) const;
    /// Moves `scan` over what was in the way of `free`. False once it has caught up.
    bool findNextCopy();
    void scan(Reference object);

    const Heap& heap_;
    Memory memory_;
    AddressRange collected_;
    Witness* witness_;
    ObjectScanner scanner_;
    GapSpace& to_;
    std::span<const AddressRange> leftInToSpace_;
    std::size_t scanGap_ = 0;
    Address scan_;
    PinQueue unmoved_;
    std::vector<Reference> greyInPlace_;
    WorkTally work_;
    Bytes stranded_;
};

}  // namespace gclab
