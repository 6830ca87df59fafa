#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

/// Objects are numbered from 1 in the order of allocation, so a number means the same under every collector.
enum class ObjectId : std::uint32_t { None };

/// A place as the user sees it: an offset from the start of the collected heap.
using HeapOffset = Bytes;

/// What one step does.
enum class Action : std::uint8_t {
    /// The program is about to run a statement.
    Statement,
    Allocated,
    /// The program wrote a reference into an object or a static.
    Stored,
    /// The same, with the write barrier switched off where it would have acted.
    StoreMissed,
    PauseBegan,
    PauseEnded,
    MarkingBegan,
    MarkingEnded,
    Marked,
    Scanning,
    SeenBefore,
    Spared,
    /// A write barrier turns a black object grey again.
    Regreyed,
    /// A snapshot barrier logs the value that a store overwrote.
    Logged,
    Copied,
    Redirected,
    Planned,
    Slid,
    /// It should have moved, and there was no room.
    Stranded,
    Freed,
    Abandoned,
    /// Free blocks that touch became one.
    Coalesced,
    CountRaised,
    CountLowered,
    /// Its count fell but not to zero, so it may be part of a dead cycle.
    Suspected,
    /// The cycle collector takes one reference out of the object's count, on trial, or puts it back.
    TrialLowered,
    TrialRestored,
    Pinned,
    Cemented,
    Unpinned,
    CardDirtied,
    CardScanned,
    /// An old slot that points at a young object is noted for the next collection.
    Remembered,
    /// A region joins the collection set.
    Chosen,
    /// The object is a soft, weak, final or phantom reference.
    Discovered,
    ReferentKept,
    ReferentCleared,
    Enqueued,
    /// The run is over, or the record is full.
    Ended
};

/// The reason for an action, where its slot does not tell.
enum class Why : std::uint8_t {
    None,
    Unmarked,
    CountIsZero,
    DeadCycle,
    WriteBarrier,
    HeldByFrame,
    HeldByHandle,
    PinnedOften,
    ReferentIsReachable,
    ReferentIsUnreachable,
    RecentlyUsed,
    MemoryIsShort,
    NeedsFinalizing,
    IsYoung,
    MostGarbage,
    /// A pause: the user asked for it, and the program did not.
    Demanded,
    /// A statement: it is the condition of an `if` or a loop, or it is a method's closing brace.
    Condition,
    MethodEnds
};

enum class Pinning : std::uint8_t { None, Pinned, Cemented };
enum class RangeKind : std::uint8_t { Free, DirtyCard };

/// Something that can hold a reference.
struct Holder {
    /// None for a variable, a static, or a root of the runtime's own.
    ObjectId owner = ObjectId::None;
    /// A variable's or a field's name; "[3]" for an element. Empty if there is no holder.
    std::string name;
    bool operator==(const Holder&) const = default;
};

/// A statement of the user's program.
struct SourcePlace {
    /// Indexes `RunDescription::files`.
    std::uint32_t file = 0;
    /// From 1. Zero before the program starts and after it ends.
    std::uint32_t line = 0;
    /// Byte offsets into the file's text. Of an `if` or a loop, only the part that runs next.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    bool operator==(const SourcePlace&) const = default;
};

/// One thing that happened.
struct Step {
    Action action = Action::Statement;
    Why why = Why::None;
    /// What it happened to. For a store, the value.
    ObjectId object = ObjectId::None;
    /// The slot that was followed or written.
    Holder via;
    /// For a store, the value that it replaced. For a reference, its referent.
    ObjectId other = ObjectId::None;
    /// Where the object went, or the stretch of memory that it happened to.
    std::optional<HeapOffset> address;
    Bytes size;
    /// The objects that are gone with this step.
    std::vector<ObjectId> freed;

    /// How many statements have begun. Two collectors are in lockstep by this number.
    std::uint64_t statement = 0;
    SourcePlace place;
    /// The pause that it is part of, from 1. Zero outside any.
    std::uint32_t pause = 0;
    /// Indexes `CollectorTerms::phases`.
    std::optional<std::uint8_t> phase;
    ModelTime time{};
    bool operator==(const Step&) const = default;
};

}  // namespace gclab
