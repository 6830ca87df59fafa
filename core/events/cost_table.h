#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

#include "core/events/enum_array.h"
#include "core/settings/units.h"

namespace gclab {

/// The units of work that take model time.
enum class Work {
    // By the program.
    Node,
    Call,
    Allocation,
    ByteAllocated,
    Barrier,
    /// What G1's barrier does more when an old object comes to refer to another region.
    BarrierFence,
    /// One byte moved or formatted by the library.
    LibraryByte,
    NumberFormatted,
    Throw,
    /// 4 KiB that the operating system provides for large objects.
    PageMapped,
    /// Getting and releasing an array from native code, apart from any copy.
    NativeAccess,
    /// Allocating and freeing the buffer for such a copy.
    NativeBuffer,
    /// G1's barrier dirties a clean card, and logs it.
    CardQueued,
    // By the collector.
    Pause,
    RootScanned,
    ObjectPinned,
    ObjectCopied,
    ByteCopied,
    /// A byte copied that was no longer in the processor's own cache.
    ByteFetched,
    /// Of another size than the last two.
    OddObjectCopied,
    /// Copied or marked, on none of the last few dozen pages.
    FarObject,
    /// A far one that was in no cache at all.
    UncachedObject,
    /// A page that the trace had not been on lately, so that its address had to be translated.
    PageLookedUp,
    /// 4 KiB of fresh memory that a pause copies into.
    PageTouched,
    /// One copying of the runtime's own objects, while they are young.
    RuntimeCopied,
    ObjectMarked,
    SlotScanned,
    /// A slot of an array.
    ElementScanned,
    /// Pointed at a copy that was made earlier.
    SlotRedirected,
    /// Looked at, to see whether it is dirty.
    CardChecked,
    CardScanned,
    /// A scanned card that does not follow on from the last.
    CardSought,
    SlotRemembered,
    /// A block, or a large object.
    BlockSwept,
    /// 4 KiB that is given back to the operating system.
    PageUnmapped,
    /// Met by a trace, even with a referent that is known to be alive. Mono visits its handle all the same.
    ReferenceScanned,
    ReferenceDiscovered,
    /// Looked at by one pass over its list.
    ReferenceVisited,
    ReferenceNotified,
    /// Moved to another worker's list.
    ReferenceBalanced,
    /// Waking one parallel worker, and waiting for it to finish.
    WorkerStarted,
    /// Given a new address by a sliding collection.
    ObjectSlid,
    /// Stepped over by a sliding collection, on its way from one live object to the next.
    DeadBytePassed,
    /// Stepped over by reading its size.
    DeadObjectPassed,
    /// The same, where the step was too long and uneven for its header to have been fetched ahead.
    DeadObjectAwaited,
    /// Between two live objects, in each pass of a sliding collection.
    GapSkipped,
    SlotAdjusted,
    ByteSlid,
    /// Prepared or freed.
    RegionHandled,
    /// What every cycle of concurrent marking takes, even in an empty heap: the runtime's own objects.
    MarkingCycle,
    /// With an atomic update of the bitmap, and its size added to its region's.
    ObjectMarkedConcurrently,
    /// Stepped over, on a walk through a region.
    ObjectWalked,
    /// Read on such a walk, without a look at its target.
    SlotWalked,
    /// Looked up in one region's remembered set, and added.
    CardRemembered,
    /// A logged card, scanned beside the program.
    CardRefined,
    /// One pass over the runtime's own objects and classes.
    RuntimeMarked,
    /// An entry of a remembered set or a logged card, merged into the card table.
    CardMerged,
    Count
};

/// What each unit of work costs on one modelled runtime.
using CostTable = EnumArray<Work, ModelTime>;
/// How much of each was done.
using WorkTally = EnumArray<Work, std::uint64_t>;

ModelTime costOf(const WorkTally& tally, const CostTable& costs);

/// Where a unit of work is mostly paid for.
enum class Payer { Program, Pause, Background };

struct WorkInfo {
    /// As files spell it: "object-copied". Saved runs hold these names, so they never change.
    std::string_view name;
    Payer payer = Payer::Pause;
    /// No cost may be higher, so that no sum of them overflows the clock.
    ModelTime highestCost = std::chrono::microseconds{10};
};

/// No cost may be lower, so that time passes whenever work is done.
inline constexpr ModelTime lowestCost{1};

const WorkInfo& infoOf(Work work);

inline auto everyWork() {
    std::array<Work, WorkTally::size> all{};
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index] = static_cast<Work>(index);
    return all;
}

}  // namespace gclab
