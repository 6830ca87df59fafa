#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/events/calibration.h"
#include "core/events/run_description.h"
#include "core/events/snapshot.h"
#include "core/heap/ledger.h"
#include "core/heap/type_table.h"
#include "core/heap/witness.h"
#include "core/settings/settings.h"

namespace gclab {

class Heap;

/// Zeroed memory that the program bumps through by itself. An object fits if it ends at or before the limit.
struct AllocationBuffer {
    Address cursor;
    Address limit;
};

/// The inline part of the write barrier: the collector hears only of the stores that pass.
struct BarrierFilter {
    AddressRange slots;
    AddressRange values;

    bool passes(Slot slot, Reference value) const { return values.contains(value) && slots.contains(slot); }
};

/// What the program and the window may ask of any collector.
class Collector : public Ledger {
public:
    /// Finds zeroed room for an object that missed the buffer, and collects if it must. The caller writes
    /// the header. Null means that memory is exhausted.
    virtual Reference allocate(TypeId type, Bytes size) = 0;
    /// Called for each store that passes the filter, once the slot holds `value`. It never collects. The
    /// owner is null for a static or a frame. Returns what the store costs the program beyond
    /// `Work::Barrier`.
    virtual ModelTime recordStore(Reference owner, Slot slot, Reference old, Reference value) = 0;
    /// The program asked for a collection.
    virtual void collect(Reach reach) = 0;
    /// The `stress` setting asked for one.
    virtual void collectForStress(Reach reach) = 0;

    /// Keeps an object alive and in place until it is unpinned as often. Neither collects; a collection that
    /// was held off waits for the next allocation.
    virtual void pin(Reference object) = 0;
    virtual void unpin(Reference object) = 0;
    /// The program read a weak reference, which a concurrent marker must know.
    virtual void recordWeakRead(Reference /*referent*/) {}
    /// When the next slice of concurrent work falls due, if any is under way.
    virtual std::optional<ModelTime> nextSlice() const { return std::nullopt; }
    /// Called where there is no root map, so it must not pause: it can empty the buffer, and pause in
    /// `allocate`.
    virtual void doSlice() {}

    /// If `worksAtStatements`: called between any two statements of the user's. It may pause.
    virtual void atStatement() {}

    virtual HeapUsage usage() const = 0;
    virtual HeapMap map() const = 0;
    /// These two are asked only while there is a witness. The object is at its latest place.
    virtual Workings workings() const { return {}; }
    virtual ObjectNotes notesOn(Reference /*object*/) const { return {}; }

    AllocationBuffer buffer;
    BarrierFilter barrier;
    /// Fixed from construction.
    bool worksAtStatements = false;
    /// Lists the outermost frame first, and statics as they are declared. A real runtime starts from the
    /// innermost frame.
    bool takesRootsInSourceOrder = false;
    /// If not zero, all that `recordStore` does is to dirty a card of this size. So a copy of many references
    /// need tell it of only one on each card.
    Bytes cardSize;
};

/// All that is known of a collector without running it.
struct CollectorInfo {
    struct Traits {
        bool movesObjects = false;
        bool generational = false;
        bool pinsFromFrames = false;
        bool freesMemory = true;
    };

    /// As typed: "sgen".
    std::string name;
    /// For menus: "SGen, after Mono 6.8".
    std::string title;
    /// One sentence.
    std::string summary;
    /// What makes the real runtime use it, if one has it: "-XX:+UseSerialGC".
    std::string flag;
    Traits traits;
    Layout layout;
    CostTableId costTable = CostTableId::Serial;
    CollectorTerms terms;
    std::vector<ParameterInfo> parameters;
    /// What scales it down for the Step page, until a few dozen objects fill it.
    std::vector<Assignment> classroom;
    /// For a worksheet: all that decides in which order it reaches objects, and where they end up. Markdown.
    std::string rulesOfOrder;
    /// Throws SettingError if values that are each allowed do not fit together.
    void (*check)(const Settings&) = [](const Settings& /*settings*/) {};
    /// How many addresses to set aside for the collector. They cost no memory until they are touched.
    Bytes (*addressSpace)(const Settings&) = nullptr;
    std::unique_ptr<Collector> (*create)(Heap&, const Settings&) = nullptr;
};

}  // namespace gclab
