#include "core/events/cost_table.h"

namespace gclab {

ModelTime price(const WorkTally& tally, const CostTable& costs) {
    ModelTime total{};
    for (std::size_t work = 0; work < WorkTally::size; ++work)
        total += costs.values[work] * static_cast<std::int64_t>(tally.values[work]);
    return total;
}

CostTable monoCosts() {
    CostTable costs;
    costs[Work::Node] = ModelTime{45};
    costs[Work::Call] = ModelTime{1'000};
    costs[Work::Allocation] = ModelTime{1'500};
    costs[Work::ByteAllocated] = ModelTime{45};
    costs[Work::Barrier] = ModelTime{1'500};
    costs[Work::LibraryByte] = ModelTime{40};
    costs[Work::NumberFormatted] = ModelTime{40'000};
    costs[Work::Throw] = ModelTime{900'000};
    costs[Work::PageMapped] = ModelTime{1'300'000};
    costs[Work::NativeAccess] = ModelTime{45'000};
    costs[Work::NativeBuffer] = ModelTime{15'000};
    costs[Work::Pause] = ModelTime{58'000'000};
    costs[Work::RootScanned] = ModelTime{5'000};
    costs[Work::ObjectPinned] = ModelTime{50'000};
    costs[Work::ObjectCopied] = ModelTime{16'000};
    costs[Work::ByteCopied] = ModelTime{490};
    costs[Work::ObjectMarked] = ModelTime{2'000};
    costs[Work::SlotScanned] = ModelTime{2'100};
    costs[Work::CardChecked] = ModelTime{1'200};
    costs[Work::CardScanned] = ModelTime{26'000};
    costs[Work::SlotRemembered] = ModelTime{4'000};
    costs[Work::BlockSwept] = ModelTime{240'000};
    costs[Work::PageUnmapped] = ModelTime{270'000};
    costs[Work::ReferenceDiscovered] = ModelTime{10'000};
    costs[Work::ReferenceVisited] = ModelTime{9'000};
    costs[Work::ReferenceNotified] = ModelTime{10'000};
    return costs;
}

CostTable hotSpotCosts() {
    CostTable costs;
    costs[Work::Node] = ModelTime{40};
    costs[Work::Call] = ModelTime{500};
    costs[Work::Allocation] = ModelTime{1'000};
    costs[Work::ByteAllocated] = ModelTime{45};
    costs[Work::Barrier] = ModelTime{400};
    costs[Work::BarrierFence] = ModelTime{4'600};
    costs[Work::LibraryByte] = ModelTime{20};
    costs[Work::NumberFormatted] = ModelTime{11'000};
    costs[Work::Throw] = ModelTime{320'000};
    costs[Work::NativeAccess] = ModelTime{18'000};
    costs[Work::NativeBuffer] = ModelTime{7'000};
    costs[Work::Pause] = ModelTime{28'000'000};
    costs[Work::RootScanned] = ModelTime{5'000};
    costs[Work::ObjectPinned] = ModelTime{20'000};
    costs[Work::ObjectCopied] = ModelTime{7'000};
    costs[Work::ByteCopied] = ModelTime{66};
    costs[Work::ObjectMarked] = ModelTime{4'000};
    costs[Work::SlotScanned] = ModelTime{7'000};
    costs[Work::CardChecked] = ModelTime{150};
    costs[Work::CardScanned] = ModelTime{90'000};
    costs[Work::SlotRemembered] = ModelTime{2'000};
    costs[Work::ReferenceDiscovered] = ModelTime{10'000};
    costs[Work::ReferenceVisited] = ModelTime{5'500};
    costs[Work::ReferenceNotified] = ModelTime{1'000};
    costs[Work::ReferenceBalanced] = ModelTime{3'000};
    costs[Work::WorkerStarted] = ModelTime{15'000'000};
    costs[Work::ObjectSlid] = ModelTime{20'000};
    costs[Work::DeadBytePassed] = ModelTime{65};
    costs[Work::RegionHandled] = ModelTime{2'000'000};
    costs[Work::MarkingCycle] = ModelTime{1'200'000'000};
    costs[Work::ObjectMarkedConcurrently] = ModelTime{10'000};
    costs[Work::ObjectWalked] = ModelTime{4'000};
    costs[Work::SlotWalked] = ModelTime{2'000};
    costs[Work::CardRemembered] = ModelTime{50'000};
    return costs;
}

}  // namespace gclab
