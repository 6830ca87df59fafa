#include "core/events/cost_table.h"

namespace gclab {
namespace {

constexpr EnumArray<Work, WorkInfo> describeUnits() {
    constexpr ModelTime forRareWork = std::chrono::milliseconds{10};
    EnumArray<Work, WorkInfo> units;
    units[Work::Node] = {"node", Payer::Program};
    units[Work::Call] = {"call", Payer::Program};
    units[Work::Allocation] = {"allocation", Payer::Program};
    units[Work::ByteAllocated] = {"byte-allocated", Payer::Program};
    units[Work::Barrier] = {"barrier", Payer::Program};
    units[Work::BarrierFence] = {"barrier-fence", Payer::Program};
    units[Work::LibraryByte] = {"library-byte", Payer::Program};
    units[Work::NumberFormatted] = {"number-formatted", Payer::Program};
    units[Work::Throw] = {"throw", Payer::Program, forRareWork};
    units[Work::PageMapped] = {"page-mapped", Payer::Program, forRareWork};
    units[Work::NativeAccess] = {"native-access", Payer::Program};
    units[Work::NativeBuffer] = {"native-buffer", Payer::Program};
    units[Work::CardQueued] = {"card-queued", Payer::Program};
    units[Work::Pause] = {"pause", Payer::Pause, forRareWork};
    units[Work::RootScanned] = {"root-scanned"};
    units[Work::ObjectPinned] = {"object-pinned"};
    units[Work::ObjectCopied] = {"object-copied"};
    units[Work::ByteCopied] = {"byte-copied"};
    units[Work::ByteFetched] = {"byte-fetched"};
    units[Work::OddObjectCopied] = {"odd-object-copied"};
    units[Work::FarObject] = {"far-object"};
    units[Work::UncachedObject] = {"uncached-object"};
    units[Work::PageLookedUp] = {"page-looked-up"};
    units[Work::PageTouched] = {"page-touched", Payer::Pause, forRareWork};
    units[Work::RuntimeCopied] = {"runtime-copied", Payer::Pause, forRareWork};
    units[Work::ObjectMarked] = {"object-marked"};
    units[Work::SlotScanned] = {"slot-scanned"};
    units[Work::ElementScanned] = {"element-scanned"};
    units[Work::SlotRedirected] = {"slot-redirected"};
    units[Work::CardChecked] = {"card-checked"};
    units[Work::CardScanned] = {"card-scanned"};
    units[Work::CardSought] = {"card-sought"};
    units[Work::SlotRemembered] = {"slot-remembered"};
    units[Work::BlockSwept] = {"block-swept"};
    units[Work::PageUnmapped] = {"page-unmapped", Payer::Pause, forRareWork};
    units[Work::ReferenceScanned] = {"reference-scanned"};
    units[Work::ReferenceDiscovered] = {"reference-discovered"};
    units[Work::ReferenceVisited] = {"reference-visited"};
    units[Work::ReferenceNotified] = {"reference-notified"};
    units[Work::ReferenceBalanced] = {"reference-balanced"};
    units[Work::WorkerStarted] = {"worker-started", Payer::Pause, forRareWork};
    units[Work::ObjectSlid] = {"object-slid"};
    units[Work::DeadBytePassed] = {"dead-byte-passed"};
    units[Work::DeadObjectPassed] = {"dead-object-passed"};
    units[Work::DeadObjectAwaited] = {"dead-object-awaited"};
    units[Work::GapSkipped] = {"gap-skipped"};
    units[Work::SlotAdjusted] = {"slot-adjusted"};
    units[Work::ByteSlid] = {"byte-slid"};
    units[Work::RegionHandled] = {"region-handled", Payer::Pause, forRareWork};
    units[Work::MarkingCycle] = {"marking-cycle", Payer::Background, forRareWork};
    units[Work::ObjectMarkedConcurrently] = {"object-marked-concurrently", Payer::Background};
    units[Work::ObjectWalked] = {"object-walked", Payer::Background};
    units[Work::SlotWalked] = {"slot-walked", Payer::Background};
    units[Work::CardRemembered] = {"card-remembered", Payer::Background};
    units[Work::CardRefined] = {"card-refined", Payer::Background};
    units[Work::RuntimeMarked] = {"runtime-marked", Payer::Pause, forRareWork};
    units[Work::CardMerged] = {"card-merged"};
    return units;
}

}  // namespace

const WorkInfo& infoOf(Work work) {
    static constexpr EnumArray<Work, WorkInfo> units = describeUnits();
    return units[work];
}

ModelTime costOf(const WorkTally& tally, const CostTable& costs) {
    ModelTime total{};
    for (std::size_t work = 0; work < WorkTally::size; ++work)
        total += costs.values[work] * static_cast<std::int64_t>(tally.values[work]);
    return total;
}

}  // namespace gclab
