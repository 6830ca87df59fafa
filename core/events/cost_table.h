#pragma once

#include <cstdint>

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
    // By the collector.
    Pause,
    RootScanned,
    ObjectPinned,
    ObjectCopied,
    ByteCopied,
    ObjectMarked,
    SlotScanned,
    /// Looked at, to see whether it is dirty.
    CardChecked,
    CardScanned,
    SlotRemembered,
    /// A block, or a large object.
    BlockSwept,
    PageUnmapped,
    ReferenceDiscovered,
    /// Looked at by one pass over its list.
    ReferenceVisited,
    ReferenceNotified,
    /// Moved to another worker's list.
    ReferenceBalanced,
    /// Waking one parallel worker, and waiting for it to finish.
    WorkerStarted,
    /// Given a new address by a sliding collection, with its slots adjusted.
    ObjectSlid,
    /// Stepped over by a sliding collection, on its way from one live object to the next.
    DeadBytePassed,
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
    Count
};

/// What each unit of work costs on one modelled runtime.
using CostTable = EnumArray<Work, ModelTime>;
/// How much of each was done.
using WorkTally = EnumArray<Work, std::uint64_t>;

ModelTime price(const WorkTally& tally, const CostTable& costs);

/// Mono's JIT and SGen. docs/model-time.md says how it was measured.
CostTable monoCosts();
/// HotSpot's JIT and its collectors, on one thread. The same page says how.
CostTable hotSpotCosts();

}  // namespace gclab
