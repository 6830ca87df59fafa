#include "core/collectors/sgen/sgen.h"

#include <memory>
#include <optional>

#include <fmt/core.h>

#include "core/collectors/parts/barrier_parameter.h"
#include "core/collectors/parts/miniature.h"
#include "core/collectors/sgen/nursery.h"
#include "core/collectors/sgen/sgen_map.h"
#include "core/collectors/sgen/sgen_parameters.h"
#include "core/collectors/sgen/sgen_terms.h"
#include "core/collectors/sgen/trace.h"

namespace gclab::sgen {
namespace {

Bytes nurseryAddressesFor(const Settings& settings) {
    return settings[nurserySize].roundedUpTo(Scale::of(settings).addressGrain);
}

/// A copying nursery before a mark-and-sweep old generation (Ungar, 1984), which pins what frames refer to
/// (Bartlett, 1988). Between collections, every old slot that points into the nursery is on a dirty card,
/// unless its target is cemented.
class Sgen final : public Collector {
public:
    Sgen(Heap& heap, const Settings& settings)
        : heap_{heap},
          hasBarrier_{settings[writeBarrier]},
          nursery_{heap, {heap.collectedArea().start, settings[nurserySize]}, Scale::of(settings), buffer},
          old_{heap, heap.collectedArea().start + nurseryAddressesFor(settings), settings},
          cement_{settings[cementing], settings[cementTableSize], settings[cementThreshold]},
          greyStack_{settings[heapLimit]},
          pins_{heap},
          references_{heap, settings, settings[heapLimit]} {
        barrier = {.slots = old_.range(), .values = nursery_.range()};
        cardSize = hasBarrier_ ? old_.cards().grid().size() : 0_B;
        takesRootsInSourceOrder = isMiniature(settings);
    }

    Reference allocate(TypeId type, Bytes size) override {
        if (old_.isLarge(size))
            return allocateOld(type, size, Cause::LosOverflow);
        if (degraded_ && *degraded_ < nursery_.range().size) {
            *degraded_ += size;
            return allocateOld(type, size, Cause::LosOverflow);
        }
        if (const Reference object = nursery_.allocate(size))
            return object;
        makeRoomInNursery(nursery_.demandOf(size));
        if (const Reference object = degraded_ ? Reference{} : nursery_.allocate(size))
            return object;
        return allocateOld(type, size, Cause::MatureAllocationFailure);
    }

    ModelTime recordStore(Reference owner, Slot slot, Reference /*old*/, Reference value) override {
        if (hasBarrier_)
            old_.cards().dirtyForStore(slot, heap_);
        else
            heap_.missStore(owner, slot, value);
        return {};
    }

    void collect(Reach reach) override {
        perform(reach, Cause::UserRequest);
        if (reach == Reach::Young && old_.fullCollectionIsDue(0_B))
            perform(Reach::Full, Cause::MinorAllowance);
    }

    void collectForStress(Reach reach) override {
        perform(old_.fullCollectionIsDue(0_B) ? Reach::Full : reach, Cause::Stress);
    }

    void pin(Reference object) override { handles_.add(object); }

    void unpin(Reference object) override { handles_.remove(object); }

    std::vector<Reference> pinnedByHandles() const override { return handles_.objects(); }

    bool isYoung(Reference object) const override { return nursery_.range().contains(object); }

    bool isAllocated(Reference object) const override {
        return isYoung(object) ? nursery_.isAllocated(object) : old_.isAllocated(object);
    }

    bool remembers(Slot slot, Reference young) const override {
        return old_.cards().isDirty(slot) || cement_.isCemented(young);
    }

    HeapUsage usage() const override {
        return {nursery_.usage(), old_.blocks().usage(), old_.large().usage()};
    }
    HeapMap map() const override { return drawMap(nursery_, old_, cement_); }

    Workings workings() const override {
        Workings workings;
        nursery_.describe(workings);
        old_.describe(workings);
        return workings;
    }

    ObjectNotes notesOn(Reference object) const override {
        if (cement_.isCemented(object))
            return {.pinning = Pinning::Cemented};
        const bool pinned = handles_.holds(object) || HeaderWord{heap_.memory(), object}.isPinned();
        return {.pinning = pinned ? Pinning::Pinned : Pinning::None};
    }

private:
    /// A full collection that is due runs instead of the young one, and empties the nursery as well.
    void makeRoomInNursery(Bytes demand) {
        old_.unmapSurplus();
        if (old_.fullCollectionIsDue(demand)) {
            perform(Reach::Full, degraded_ ? Cause::DegradedModeOverflow : Cause::MinorAllowance);
        } else if (!degraded_) {
            perform(Reach::Young, Cause::NurseryFull);
            if (!nursery_.canHold(demand))
                degraded_ = 0_B;
        }
    }

    /// Memory is exhausted only if a full collection has just failed to make room, and spared no soft
    /// referent.
    Reference allocateOld(TypeId type, Bytes size, Cause cause) {
        const bool hasReferences = heap_.descriptorOf(type).hasReferences();
        if (!old_.fullCollectionIsDue(old_.isLarge(size) ? size : 0_B))
            if (const Reference object = old_.allocate(size, hasReferences))
                return object;
        perform(Reach::Full, cause);
        if (const Reference object = old_.allocate(size, hasReferences); object || !sparedSoftReferents_)
            return object;
        perform(Reach::Full, Cause::LastResort);
        return old_.allocate(size, hasReferences);
    }

    /// A collection that had no room for some survivor is followed at once by one of the other kind.
    void perform(Reach reach, Cause cause) {
        if (reach == Reach::Young) {
            if (!collectYoung(cause))
                collectAll(Cause::MinorOverflow);
        } else if (!collectAll(cause)) {
            collectYoung(Cause::ExcessivePinning);
        }
    }

    /// Mono's minor collection. It moves every young survivor that is not pinned into the old blocks. False
    /// if one found no room there.
    bool collectYoung(Cause cause) {
        Collection collection{heap_, Reach::Young, cause};
        Trace<Reach::Young> trace{context(), collection};
        references_.startDiscovery();
        stopTheWorld(collection);

        pinRoots(trace, collection);
        trace.endPhase(collection, Phase::Pin);

        trace.followCards(old_.takeDirtyCards(collection));
        trace.endPhase(collection, Phase::Cards);

        trace.followRoots(collection, collection.roots().statics);
        trace.endPhase(collection, Phase::Roots);

        trace.drain();
        trace.endPhase(collection, Phase::Copy);

        references_.process(trace, collection, Phase::References);

        emptyNursery(trace.promoted(), collection);
        collection.finish();
        return !trace.overflowed();
    }

    /// Mono's major collection. The same trace also marks the old objects, and then the unmarked are swept.
    /// False if a young survivor found no room.
    bool collectAll(Cause cause) {
        Collection collection{heap_, Reach::Full, cause};
        Trace<Reach::Full> trace{context(), collection};
        cement_.clear();
        old_.prepareForMarking();
        references_.startDiscovery(cause == Cause::LastResort ? SoftPolicy::ClearAll
                                                              : SoftPolicy::KeepRecent);
        stopTheWorld(collection);

        pinRoots(trace, collection);
        trace.endPhase(collection, Phase::Pin);

        trace.followRoots(collection, collection.roots().statics);
        trace.endPhase(collection, Phase::Roots);

        trace.drain();
        trace.endPhase(collection, Phase::Mark);

        references_.process(trace, collection, Phase::References);
        sparedSoftReferents_ = references_.sparedSoftReferents();
        greyStack_.trim();

        collection.count(Figure::FreedBytes, (old_.sweep(collection) - trace.vacated()).count());
        collection.endPhase(Phase::Sweep);

        emptyNursery(trace.promoted(), collection);
        collection.finish();
        return !trace.overflowed();
    }

    static void stopTheWorld(Collection& collection) {
        collection.count(Work::Pause, 1);
        collection.endPhase(Phase::Stop);
    }

    template <Reach Extent>
    void pinRoots(Trace<Extent>& trace, const Collection& collection) {
        trace.pinTargetsOf(collection.roots().frames);
        trace.pin(handles_.objects(), Why::HeldByHandle);
        trace.pin(cement_.cemented(), Why::PinnedOften);
    }

    void emptyNursery(Bytes promoted, Collection& collection) {
        const Bytes usedBefore = nursery_.usage().used;
        if (heap_.witness())
            heap_.witness()->abandoned(nursery_.range());
        collection.count(Figure::PinCostBytes, nursery_.rebuild(pins_.release()).count());
        cement_.forgetCandidates();
        if (heap_.witness())
            tellUnpinned(*heap_.witness());
        degraded_ = nursery_.canHold(smallestObjectSize) ? std::nullopt : std::optional{0_B};

        collection.count(Figure::PromotedBytes, promoted.count());
        collection.count(Figure::FreedBytes, (usedBefore - promoted - nursery_.usage().used).count());
        countPinsAndHoles(collection);
        collection.endPhase(Phase::Sweep);
    }

    void countPinsAndHoles(Collection& collection) const {
        collection.count(Figure::Pinned, nursery_.pinned().size());
        collection.count(Figure::Cemented, cement_.cemented().size());
        collection.count(Figure::FragmentedBytes, collection.pause().figures[Figure::PinCostBytes]);
        for (const SpaceUsage& space : {old_.blocks().usage(), old_.large().usage()})
            collection.count(Figure::FragmentedBytes, (space.committed - space.used).count());
    }

    void tellUnpinned(Witness& witness) const {
        witness.marksCleared();
        for (const PinnedObject& pinned : nursery_.pinned())
            if (const Reference object = objectAt(pinned.extent.start);
                notesOn(object).pinning == Pinning::None)
                witness.did(Action::Unpinned, object, {}, Why::None);
    }

    TraceContext context() {
        return {heap_, greyStack_, nursery_.range(), old_, cement_, pins_, references_};
    }

    Heap& heap_;
    bool hasBarrier_;
    Nursery nursery_;
    OldGeneration old_;
    CementTable cement_;
    GreyStack greyStack_;
    PinQueue pins_;
    PinnedHandles handles_{heap_};
    ReferenceProcessor references_;
    /// By the last full collection.
    bool sparedSoftReferents_ = false;
    /// Set while pins leave the nursery too little room. It counts the small objects that are born old
    /// instead.
    std::optional<Bytes> degraded_;
};

void checkSettings(const Settings& settings) {
    checkScale(settings);
    const Bytes limit = settings[heapLimit];
    Bytes fitting = settings[nurserySize];
    while (OldGeneration::roomUnder(limit, fitting, Scale::of(settings)) == 0_B)
        fitting = fitting / 2;
    if (fitting != settings[nurserySize])
        throw SettingError{
            nurserySize.key,
            fmt::format("young={} does not fit in heap={}: make young at most {}, or raise heap",
                        formatBytes(settings[nurserySize]), formatBytes(limit), formatBytes(fitting))};
}

}  // namespace

CollectorInfo info() {
    return {.name = "sgen",
            .title = "SGen, after Mono 6.8",
            .summary =
                "A copying nursery that pins what the stack holds, before a mark-and-sweep old generation.",
            .flag = "major=marksweep,no-concurrent-sweep",
            .traits = {.movesObjects = true, .generational = true, .pinsFromFrames = true},
            .layout = monoLayout,
            .costTable = CostTableId::Mono,
            .terms = terms(),
            .parameters = {heapLimit.info(), nurserySize.info(), cementing.info(), cementThreshold.info(),
                           cementTableSize.info(), softLimit.info(), referenceScheme.info(),
                           softMsPerMb.info(), writeBarrier.info()},
            .classroom = {{"heap", "1280"}, {"young", "256"}, {"cement-threshold", "3"}},
            .rulesOfOrder =
                "Pin and push what the variables point to, from top to bottom. Then take the old objects on "
                "dirty cards, and the statics. When first reached, an unpinned young object is copied to the "
                "next free cell of its size in old, and pushed. Then pop the top object and follow its "
                "fields in order, until the stack is empty. A full collection ignores cards, marks old "
                "objects in the same way, and frees the unmarked.",
            .check = checkSettings,
            .addressSpace =
                [](const Settings& settings) {
                    return nurseryAddressesFor(settings) + OldGeneration::addressSpaceFor(settings);
                },
            .create = [](Heap& heap, const Settings& settings) -> std::unique_ptr<Collector> {
                return std::make_unique<Sgen>(heap, settings);
            }};
}

}  // namespace gclab::sgen
