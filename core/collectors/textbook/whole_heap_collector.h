#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/collectors/parts/pins.h"
#include "core/collectors/parts/reference_processor.h"

namespace gclab::textbook {

/// Indexes `CollectorTerms::causes`.
enum class Cause : std::uint8_t {
    HeapFull,
    LastDitch,
    UserRequest,
    Stress,
    Threshold,
    Increment,
    ZeroCount,
    Finalizers
};

inline constexpr BarrierFilter everyStore{.slots = everywhere, .values = everywhere};

/// What the textbook collectors share. They have no generations, so every collection is of the whole heap.
/// Each says how to `place` an object and what to do in `collectBecause`.
class WholeHeapCollector : public Collector {
public:
    WholeHeapCollector(Heap& heap, const Settings& settings);

    Reference allocate(TypeId type, Bytes size) override;
    ModelTime recordStore(Reference /*owner*/, Slot /*slot*/, Reference /*old*/,
                          Reference /*value*/) override {
        return {};
    }
    void collect(Reach /*reach*/) final { collectBecause(Cause::UserRequest); }
    void collectForStress(Reach /*reach*/) override { collectBecause(Cause::Stress); }

    void pin(Reference object) final { handles_.add(object); }
    void unpin(Reference object) final { handles_.remove(object); }
    std::vector<Reference> pinnedByHandles() const final { return handles_.objects(); }
    bool isYoung(Reference /*object*/) const final { return false; }
    bool remembers(Slot /*slot*/, Reference /*young*/) const final { return false; }
    ObjectNotes notesOn(Reference object) const override;

protected:
    /// Zeroed room, or null.
    virtual Reference place(Bytes size) = 0;
    virtual void collectBecause(Cause cause) = 0;

    Heap& heap() const { return heap_; }
    ReferenceProcessor& references() { return references_; }
    /// Before a trace. Only the last resort clears every soft reference.
    void startDiscovery(Cause cause);

    /// The first phase of every pause, which is number 0 in each collector's terms.
    void stopTheWorld(Collection& collection) const;
    /// For a collector that moves objects, and has had to leave `gaps` before the pinned ones.
    void countPins(Collection& collection, Bytes gaps) const;
    void resumeTheWorld(Collection& collection);

private:
    /// An object with a finalizer outlives the collection that finds it dead. If a heap were left to fill
    /// with those, that collection would free nothing. So a program that has any is collected when half of
    /// its room is used.
    bool isTimeForFinalizers();
    void scheduleForFinalizers();

    Heap& heap_;
    ReferenceProcessor references_;
    PinnedHandles handles_{heap_};
    /// The next such collection is due once the program has allocated this much in all.
    std::optional<Bytes> finalizersDue_;
};

/// Fills in what these collectors have in common. `own` has the rest: its phases come after the stop, and its
/// parameters after the heap's size.
CollectorInfo completed(CollectorInfo own);

template <class Concrete>
std::unique_ptr<Collector> create(Heap& heap, const Settings& settings) {
    return std::make_unique<Concrete>(heap, settings);
}

inline const std::string markingOrder =
    "Take the roots from top to bottom. An object is marked, and pushed on the mark stack, the first time "
    "that it is reached. After the last root, pop the top object and follow its fields in order, until the "
    "stack is empty. ";

inline const Term markTerm{"mark", "Marks all that the roots reach."};
inline const Term referencesTerm{"references",
                                 "Decides what becomes of the soft, weak, final and phantom references."};

}  // namespace gclab::textbook
