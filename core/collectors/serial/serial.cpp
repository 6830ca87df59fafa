#include "core/collectors/serial/serial.h"

#include <algorithm>
#include <memory>

#include "core/collectors/hotspot/mark_trace.h"
#include "core/collectors/parts/barrier_parameter.h"
#include "core/collectors/parts/miniature.h"
#include "core/collectors/serial/gc_locker.h"
#include "core/collectors/serial/promotion_forecast.h"
#include "core/collectors/serial/runtime_objects.h"
#include "core/collectors/serial/serial_parameters.h"
#include "core/collectors/serial/serial_terms.h"
#include "core/collectors/serial/young_trace.h"

namespace gclab::serial {
namespace {

/// One full collection in this many leaves no dead gaps.
constexpr std::uint64_t thoroughPeriod = 4;

/// Generation scavenging (Ungar, 1984) before a sliding mark-compact of the whole heap. Between collections,
/// every old slot that points at a young object is on a dirty card.
class Serial final : public Collector {
public:
    Serial(Heap& heap, const Settings& settings)
        : heap_{heap},
          geometry_{Geometry::of(settings)},
          hasBarrier_{settings[writeBarrier]},
          order_{isMiniature(settings) ? YoungTrace::Order::DepthFirst : YoungTrace::Order::BreadthFirst},
          pretenureSize_{settings[pretenureSize]},
          deadAllowance_{geometry_.old * settings[hotspot::deadPercent] / 100},
          spaces_{heap, geometry_, buffer},
          tenuring_{settings},
          runtime_{geometry_, settings},
          greyStack_{geometry_.total()},
          marks_{heap.collectedArea().end()},
          references_{heap, settings, spaces_.capacity()} {
        // HotSpot's barrier never looks at the value. Scaled down, it dirties only the cards that matter.
        const bool dirtiesAlways = hasBarrier_ && !isMiniature(settings);
        barrier = {.slots = spaces_.old().range, .values = dirtiesAlways ? everywhere : spaces_.young()};
        takesRootsInSourceOrder = isMiniature(settings);
        cardSize = hasBarrier_ ? spaces_.cards().grid().size() : 0_B;
    }

    Reference allocate(TypeId /*type*/, Bytes size) override {
        if (const auto putOff = locker_.due())
            perform(*putOff, Cause::PinsReleased);
        if (const Reference object = crowded_ || size > geometry_.eden ? placeAnywhere(size) : place(size))
            return object;
        if (locker_.isLocked())
            return spill(size);
        makeRoomFor(size);
        if (const Reference object = placeAnywhere(size))
            return object;
        collectAll(Cause::LastDitch);
        return placeAnywhere(size);
    }

    ModelTime recordStore(Reference owner, Slot slot, Reference /*old*/, Reference value) override {
        if (hasBarrier_)
            spaces_.cards().dirtyForStore(slot, heap_);
        else
            heap_.missStore(owner, slot, value);
        return {};
    }

    void collect(Reach reach) override { request(reach, Cause::UserRequest); }
    void collectForStress(Reach reach) override { request(reach, Cause::Stress); }

    void pin(Reference object) override { locker_.pin(object); }

    void unpin(Reference object) override {
        locker_.unpin(object);
        if (locker_.due())
            buffer.limit = buffer.cursor;  // The next allocation then comes here.
    }

    std::vector<Reference> pinnedByHandles() const override { return locker_.pinned(); }
    bool isYoung(Reference object) const override { return spaces_.young().contains(object); }
    bool isAllocated(Reference object) const override { return spaces_.isAllocated(object); }
    bool remembers(Slot slot, Reference /*young*/) const override { return spaces_.cards().isDirty(slot); }
    HeapUsage usage() const override { return spaces_.usage(); }
    HeapMap map() const override { return spaces_.map(); }
    Workings workings() const override { return spaces_.workings(tenuring_.threshold()); }

    ObjectNotes notesOn(Reference object) const override {
        return hotspot::notesOn(heap_.memory(), object, isYoung(object) && !marks_.test(object),
                                locker_.holds(object));
    }

private:
    bool isPretenured(Bytes size) const { return pretenureSize_ > 0_B && size >= pretenureSize_; }

    /// In the space where an object of this size belongs.
    Reference place(Bytes size) {
        return isPretenured(size) ? spaces_.allocateInOld(size) : spaces_.allocateInEden(size);
    }

    Reference placeAnywhere(Bytes size) {
        if (const Reference object = place(size); object || isPretenured(size))
            return object;
        if (crowded_ || locker_.isLocked())
            if (const Reference object = spaces_.allocateInFrom(size))
                return object;
        return spaces_.allocateInOld(size);
    }

    /// While pins hold the collection off.
    Reference spill(Bytes size) {
        locker_.putOff(Reach::Young);
        const Reference object = placeAnywhere(size);
        if (object)
            locker_.spill(size);
        return object;
    }

    void makeRoomFor(Bytes size) {
        if (isPretenured(size) || (tryYoung(Cause::EdenFull) && size > geometry_.eden))
            collectAll(Cause::NoRoom);
    }

    void request(Reach reach, Cause cause) {
        locker_.putOff(reach);
        if (const auto due = locker_.due())
            perform(*due, cause);
    }

    void perform(Reach reach, Cause cause) {
        if (reach == Reach::Young && hasRoomForAnotherSpill())
            tryYoung(cause);
        else
            collectAll(cause);
    }

    /// In HotSpot a thread that finds no room waits for the others' pins to go. This program has nobody to
    /// wait for, so the room must be made before it pins again.
    bool hasRoomForAnotherSpill() const {
        return locker_.spilled() == 0_B || spaces_.old().room() >= locker_.spilled() + spaces_.young().size;
    }

    /// Runs a young collection. False if a full one had to run instead, or as well.
    bool tryYoung(Cause cause) {
        if (crowded_ || !promotionIsSafe()) {
            if (!crowded_)
                forecast_.sample(0_B);  // HotSpot starts the young collection, and gives it up at once.
            collectAll(cause == Cause::EdenFull ? Cause::PromotionUnsafe : cause);
        } else if (!collectYoung(cause)) {
            collectAll(Cause::PromotionFailed);
        } else if (spaces_.old().room() < geometry_.leastOldRoom) {
            collectAll(Cause::NoRoom);
        } else {
            return true;
        }
        return false;
    }

    bool promotionIsSafe() const {
        return spaces_.to().isEmpty() &&
               spaces_.old().room() >= std::min(forecast_.padded(), spaces_.youngUsed());
    }

    /// Copies what the old objects and the roots reach out of eden and from-space, which leaves both empty.
    /// The survivor spaces then swap names. False if promotion failed, which leaves all three in use.
    bool collectYoung(Cause cause) {
        Collection collection{heap_, Reach::Young, cause};
        YoungTrace trace{heap_, greyStack_, spaces_, references_, tenuring_.threshold(), order_};
        references_.startDiscovery();
        stopTheWorld(collection);

        trace.followCards(spaces_.takeDirtyCards(collection));
        trace.endPhase(collection, Phase::Cards);

        trace.followRoots(collection);
        trace.endPhase(collection, Phase::Roots);

        trace.drain();
        runtime_.copy(collection);
        trace.endPhase(collection, Phase::Copy);

        references_.process(trace, collection, Phase::References);

        const bool succeeded = trace.finish(collection);
        if (succeeded) {
            spaces_.emptyEdenAndFrom();
            tenuring_.adapt(trace.ages(), geometry_.survivor);
        }
        spaces_.swapSurvivors();
        noteSurvivors(trace.ages(), collection);
        resumeTheWorld(collection);
        return succeeded;
    }

    void noteSurvivors(const hotspot::AgeTable& keptYoung, Collection& collection) {
        const Bytes oldBefore = collection.pause().before[static_cast<std::size_t>(Space::Old)].used;
        const Bytes promoted = spaces_.old().used().size - oldBefore;
        runtime_.age(keptYoung);
        forecast_.sample(promoted);
        collection.count(Figure::PromotedBytes, promoted.count());
        collection.count(Figure::TenuringThreshold, tenuring_.threshold());
        collection.setSurvivorsByAge(keptYoung);
    }

    /// Lisp 2 (Knuth, 1968). The live objects end up in their order, in the old space as far as they fit.
    void collectAll(Cause cause) {
        Collection collection{heap_, Reach::Full, cause};
        hotspot::MarkTrace trace{heap_, greyStack_, marks_, references_};
        references_.startDiscovery(cause == Cause::LastDitch ? SoftPolicy::ClearAll : SoftPolicy::KeepRecent);
        stopTheWorld(collection);

        trace.markFromRoots(collection);
        runtime_.mark(collection);
        collection.endPhase(Phase::Mark);

        references_.process(trace, collection, Phase::References);
        greyStack_.trim();

        Spaces::Compacted compacted = spaces_.forCompaction(deadAllowanceFor(cause));
        Compactor compactor{heap_, collection, marks_, compacted};
        compactor.plan();
        spaces_.countDeadObjects(marks_, collection);
        collection.endPhase(Phase::Plan);

        compactor.adjust();
        collection.endPhase(Phase::Adjust);

        compactor.slide();
        spaces_.adopt(compacted);
        collection.count(Figure::PromotedBytes, compacted.front().received.count());
        collection.endPhase(Phase::Slide);

        crowded_ = !spaces_.eden().isEmpty() && !promotionIsSafe();
        resumeTheWorld(collection);
    }

    void stopTheWorld(Collection& collection) {
        collection.count(Figure::CapacityBytes, spaces_.capacity().count());
        collection.count(Figure::PinCostBytes, locker_.spilled().count());
        collection.count(Figure::Pinned, locker_.blockers());
        locker_.settle();
        collection.count(Work::Pause, 1);
        collection.endPhase(Phase::Stop);
    }

    static void resumeTheWorld(Collection& collection) {
        collection.countFreedBytes();
        collection.finish();
    }

    /// Stress wants objects to move as often as they can.
    Bytes deadAllowanceFor(Cause cause) const {
        const bool thorough = (heap_.collectionCount(Reach::Full) + 1) % thoroughPeriod == 0;
        return thorough || cause == Cause::LastDitch || cause == Cause::Stress ? 0_B : deadAllowance_;
    }

    Heap& heap_;
    Geometry geometry_;
    bool hasBarrier_;
    YoungTrace::Order order_;
    Bytes pretenureSize_;
    Bytes deadAllowance_;
    Spaces spaces_;
    hotspot::Tenuring tenuring_;
    RuntimeObjects runtime_;
    PromotionForecast forecast_;
    GcLocker locker_{heap_};
    GreyStack greyStack_;
    ObjectBitmap marks_;
    ReferenceProcessor references_;
    /// Set while the last full collection left too much in eden for a young one to be tried. Objects are then
    /// born wherever there is room.
    bool crowded_ = false;
};

}  // namespace

CollectorInfo info() {
    return {.name = "serial",
            .title = "Serial, after HotSpot 17, with Java's object sizes",
            .summary = "Eden and two survivor spaces that age what they copy, before a sliding mark-compact.",
            .flag = "-XX:+UseSerialGC",
            .traits = {.movesObjects = true, .generational = true},
            .layout = hotSpotLayout,
            .costTable = CostTableId::Serial,
            .terms = terms(),
            .parameters = {hotspot::heapSize.info(), hotspot::youngSize.info(), newRatio.info(),
                           hotspot::survivorRatio.info(), hotspot::maxTenuringThreshold.info(),
                           hotspot::targetSurvivorPercent.info(), pretenureSize.info(),
                           hotspot::deadPercent.info(), referenceScheme.info(), softMsPerMb.info(),
                           writeBarrier.info()},
            .classroom = {{"heap", "1024"},
                          {"survivor-ratio", "1"},
                          {"max-tenuring", "2"},
                          {"target-survivor", "100"},
                          {"dead-ratio", "0"}},
            .rulesOfOrder =
                "Take the old objects on dirty cards, then the roots from top to bottom. An object is "
                "copied, and pushed, when first reached: to to-space, or to old if it is of age "
                "`max-tenuring` or does not fit. Then pop the top copy and follow its fields in order, until "
                "the stack is empty. A full collection ignores cards and marks in that order; then old, eden "
                "and from-space, in turn, slide to the start of old.",
            .check = [](const Settings& settings) { Geometry::of(settings); },
            .addressSpace = [](const Settings& settings) { return Geometry::of(settings).total(); },
            .create = [](Heap& heap, const Settings& settings) -> std::unique_ptr<Collector> {
                return std::make_unique<Serial>(heap, settings);
            }};
}

}  // namespace gclab::serial
