#include "core/heap/heap.h"

#include <utility>

#include "core/heap/host_memory.h"
#include "core/heap/missed_stores.h"
#include "core/heap/slot_format.h"
#include "core/heap/verifier.h"

namespace gclab {
namespace {

/// Nothing lives near null, so that a small number is never the address of anything.
constexpr Address runtimeAreaStart = Address{} + Reservation::hugePageSize;

/// As a header it has no type, and as a reference it points below the runtime's area.
constexpr std::uint64_t poisonWord = 0xDEA8;

AddressRange collectedAreaFor(const CollectorInfo& info, const Settings& settings) {
    info.check(settings);
    return {runtimeAreaStart + Heap::runtimeAreaSize, info.addressSpace(settings)};
}

/// Room for a queue with an entry for every object that `heap` could hold. The queues lie above the heap,
/// where they use up none of the addresses that a narrow reference can reach.
AddressRange roomForQueue(AddressRange heap, std::uint64_t number) {
    const Bytes size = RootQueue::entrySize * (heap.size / smallestObjectSize);
    return {heap.end() + size * number, size};
}

}  // namespace

Heap::Heap(const CollectorInfo& info, const Settings& settings, ModelClock& clock, Listener& listener,
           Options options)
    : clock_{clock},
      listener_{listener},
      stop_{std::move(options.stop)},
      witness_{options.witness},
      stress_{settings[stressMode]},
      framesPin_{info.traits.pinsFromFrames},
      sampler_{options.sampleLifetimes},
      collectedArea_{collectedAreaFor(info, settings)},
      references_{.cleared = RootQueue{roomForQueue(collectedArea_, 0)},
                  .finalizable = RootQueue{roomForQueue(collectedArea_, 1)}},
      reservation_{roomForQueue(collectedArea_, 1).end() - Address{}},
      types_{info.layout} {
    reservation_.preferHugePagesFrom(collectedArea_.start - Address{});
    collector_ = info.create(*this, settings);
    if (options.verify)
        startVerifying();
}

Heap::~Heap() = default;

Address Heap::reserveForRuntime(Bytes size) {
    if (size > runtimeAreaSize - runtimeAreaUsed_)
        return {};
    const Address start = runtimeAreaStart + runtimeAreaUsed_;
    runtimeAreaUsed_ += size.roundedUpTo(objectAlignment);
    return start;
}

void Heap::attach(const RootSource& program) {
    program_ = &program;
    descriptors_.clear();
    for (std::uint32_t type = 0; type < types_.size(); ++type)
        descriptors_.emplace_back(types_[TypeId{type}], types_.layout());
}

Reference Heap::allocate(TypeId type, Bytes size) {
    if (!stress_)
        return collector_->allocate(type, size);
    collectForStress();
    const Reference object = collector_->allocate(type, size);
    collector_->buffer.limit = collector_->buffer.cursor;
    return object;
}

// Only a full collection exposes a forgotten reference to an old object. They are spaced out as the heap
// grows, which keeps the cost of an allocation constant.
void Heap::collectForStress() {
    const bool full = ++stressedSinceFull_ > 2 + totalUsed(collector_->usage()) / 4_KiB;
    if (full)
        stressedSinceFull_ = 0;
    collector_->collectForStress(full ? Reach::Full : Reach::Young);
}

void Heap::startVerifying() {
    verifier_ = std::make_unique<Verifier>(HeapView{.memory = memory(),
                                                    .types = types_,
                                                    .ledger = *collector_,
                                                    .immortalArea = {runtimeAreaStart, runtimeAreaSize},
                                                    .collectedArea = collectedArea_,
                                                    .stop = stop_,
                                                    .checksRemembered = !hasMissedStores()},
                                           framesPin_);
}

void Heap::missStore(Reference owner, Slot slot, Reference endangered) {
    missStore(owner, slot, {}, endangered);
}

void Heap::missStore(Reference owner, Slot slot, Reference overwritten, Reference stored) {
    if (!missed_) {
        missed_ = std::make_unique<MissedStores>();
        startVerifying();
    }
    const std::uint64_t number = missed_->nextNumber();
    for (const Reference endangered : {overwritten, stored})
        if (endangered)
            missed_->add({.number = number,
                          .slot = slot,
                          .endangered = endangered,
                          .endangeredType = typeIdOf(memory(), endangered),
                          .overwroteIt = endangered != load(slot),
                          .ownerType = owner ? typeIdOf(memory(), owner) : TypeId{},
                          .offset = addressOf(slot) - addressOf(owner),
                          .place = program_->placeOfStore()});
    tell(Action::StoreMissed, load(slot), slot, Why::WriteBarrier);
}

bool Heap::wasReachable(Reference object) const {
    return verifier_->wasReachable(object);
}

void Heap::verifyAfterCollection() {
    try {
        verifier_->checkAfter(roots_);
    } catch (const HeapCorrupt& fault) {
        if (!missed_)
            throw;
        throw missed_->blame(fault, *this);
    }
}

Reference Heap::load(Slot slot) const {
    return withSlotFormat(types_.layout(), [&]<class Slots>(Slots) { return memory().load<Slots>(slot); });
}

void Heap::store(Slot slot, Reference value) const {
    withSlotFormat(types_.layout(), [&]<class Slots>(Slots) { memory().store<Slots>(slot, value); });
}

void Heap::charge(Work work, std::uint64_t amount) {
    clock_.advance(clock_.costs()[work] * static_cast<std::int64_t>(amount));
}

void Heap::release(AddressRange pages) {
    reservation_.release(pages.start - Address{}, pages.size);
}

void Heap::poison(AddressRange freed) const {
    for (Address word = freed.start; word < freed.end(); word = word + objectAlignment)
        memory().write(word, poisonWord);
}

void Heap::abandon(AddressRange freed) const {
    if (witness_ && freed.size > 0_B)
        witness_->abandoned(freed);
    if (verifies())
        poison(freed);
}

void Heap::pollForStop() const {
    if (stop_.stop_requested())
        throw CollectionCancelled{};
    requireHostMemory();
}

}  // namespace gclab
