#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/parts/object_bitmap.h"
#include "core/collectors/parts/object_scanner.h"

namespace gclab {

/// Marking as Dijkstra and others (1978) describe it. A white object is unmarked, a grey one is marked and on
/// the mark stack, and a black one has been scanned. Unlike the `Tracer`, it takes no short cuts: every
/// object is grey for a while, and it can stop after any of them.
class TricolourMarker final : public ReferenceTrace {
public:
    TricolourMarker(const Heap& heap, ReferenceProcessor& references);

    ObjectBitmap& marks() { return marks_; }
    bool isWhite(Reference object) const { return collected_.contains(object) && !marks_.test(object); }
    bool isBlack(Reference object) const {
        return collected_.contains(object) && marks_.test(object) && !grey_.test(object);
    }
    bool isDone() const { return stack_.empty(); }

    /// The whole of marking: `shadeRoots`, and then `drain`. It reports its work.
    void markFromRoots(Collection& collection, std::span<const Reference> pinned);
    /// Shades what the roots point at, and then the pinned objects, and scans none of them.
    void shadeRoots(const Roots& roots, std::span<const Reference> pinned);
    /// If it is white, it turns grey.
    void shade(Reference object, Slot via);
    /// For a new object.
    void blacken(Reference object);
    /// A black object turns grey again.
    void regrey(Reference object, Slot written);
    /// The object on top of the stack turns black, and shades what it points at.
    Reference scanNext();
    /// Everything up to `end` turns white.
    void clear(Address end);

    bool mayDiscover(Reference /*reference*/) const override { return true; }
    bool isAlive(Reference object) const override { return !isWhite(object); }
    void keepAlive(Slot slot) override;
    void drain() override;
    void report(Collection& collection) override;

private:
    void push(Reference object);

    const Heap& heap_;
    AddressRange collected_;
    ObjectScanner scanner_;
    ObjectBitmap marks_;
    ObjectBitmap grey_;
    std::vector<Reference> stack_;
    std::uint64_t rootsScanned_ = 0;
    std::uint64_t objectsMarked_ = 0;
};

}  // namespace gclab
