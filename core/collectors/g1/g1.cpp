#include "core/collectors/g1/g1.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "core/collectors/g1/compaction.h"
#include "core/collectors/g1/eden.h"
#include "core/collectors/g1/evacuation.h"
#include "core/collectors/g1/g1_map.h"
#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/humongous_objects.h"
#include "core/collectors/g1/rebuilder.h"
#include "core/collectors/g1/runtime_objects.h"
#include "core/collectors/g1/snapshot_marker.h"
#include "core/collectors/hotspot/mark_trace.h"
#include "core/collectors/parts/barrier_parameter.h"
#include "core/collectors/parts/miniature.h"

namespace gclab::g1 {
namespace {

/// Garbage-First (Detlefs, Flood, Heller and Printezis, 2004). The heap is cut into regions, and a pause
/// copies the live objects out of some of them: all the young ones, and the old ones where marking, done
/// beside the program, has found the most garbage. Between pauses, every tenured slot that points into a
/// young or tracked region is in that region's remembered set.
class G1 final : public Collector {
public:
    G1(Heap& heap, const Settings& settings)
        : heap_{heap},
          workers_{settings[workerCount]},
          hasBarrier_{settings[writeBarrier]},
          regions_{heap, geometryFor(settings)},
          toleratedGarbage_{regions_.geometry().regionSize * settings[hotspot::deadPercent] / 100},
          refinement_{regions_, eden_, workers_, heap.costs()[Work::CardRefined]},
          humongous_{heap, settings, regions_, sets_},
          policy_{settings, regions_, sets_, refinement_},
          references_{heap, settings, regions_.geometry().capacity()},
          markingReferences_{heap, settings, regions_.geometry().capacity()},
          background_{heap, markingWorkersFor(settings), isMiniature(settings)} {
        takesRootsInSourceOrder = isMiniature(settings);
        eden_.withhold(runtime::partOfFirstRegion(regions_.geometry(), policy_.edenTarget()));
    }

    Reference allocate(TypeId type, Bytes size) override {
        continueCycle();
        refinement_.runUntil(programTime());
        const bool isHumongous = regions_.geometry().isHumongous(size);
        if (const Reference object = isHumongous ? Reference{} : eden_.allocate(size))
            return object;
        if (isHumongous && policy_.markingIsNeeded(size)) {
            policy_.requestMarking();
            collectYoung(Cause::HumongousAllocation);
        }

        if (policy_.wouldOverflow(regions_.geometry().regionsFor(size)))
            collectYoung(Cause::Preventive);
        else if (const Reference object = allocateInNewRegions(type, size))
            return object;
        else
            collectYoung(isHumongous ? Cause::HumongousAllocation : Cause::EdenFull);

        // A young pause has run. If it has left no room, a full one runs, and then one that spares nothing.
        for (const Cause escalation : {Cause::NoRoom, Cause::LastDitch}) {
            if (const Reference object = allocateInNewRegions(type, size))
                return object;
            collectAll(escalation);
        }
        return allocateInNewRegions(type, size);
    }

    /// Both of G1's barriers. A young slot needs neither: every pause scans it, and so did the snapshot.
    ModelTime recordStore(Reference owner, Slot slot, Reference old, Reference value) override {
        if (!staysTenured(regions_.roles()[slot]))
            return {};
        if (!hasBarrier_) [[unlikely]] {
            missStore(owner, slot, old, value);
            return {};
        }
        if (marker_)
            marker_->log(old, slot);
        if (!value || regions_.indexOf(slot) == regions_.indexOf(value))
            return {};
        sets_.rememberStore(slot, value, heap_);
        const bool logged = refinement_.log(slot, value);
        return heap_.costs()[Work::BarrierFence] + (logged ? heap_.costs()[Work::CardQueued] : ModelTime{});
    }

    /// The referent may not have been reachable at the snapshot, but it is now.
    void recordWeakRead(Reference referent) override {
        if (marker_)
            marker_->mark(referent);
    }

    std::optional<ModelTime> nextSlice() const override { return background_.nextSlice(); }

    void doSlice() override {
        background_.doSlice();
        if (!background_.nextSlice())
            eden_.emptyBuffer();  // The next allocation takes the pause that is now due.
    }

    void collect(Reach reach) override {
        continueCycle();
        if (reach == Reach::Young)
            collectYoung(Cause::UserRequest);
        else
            collectAll(Cause::UserRequest);
    }

    /// Of every four full collections asked for, three instead hurry a marking cycle on to its next pause.
    void collectForStress(Reach reach) override {
        if (reach == Reach::Full) {
            if (stressTurns_++ % 4 == 0)
                return collectAll(Cause::Stress);
            regions_.filling = nullptr;  // That region could be no candidate.
            background_.hurry();
            continueCycle();
            policy_.requestMarking();
        }
        collectYoung(Cause::Stress);
    }

    void pin(Reference object) override {
        handles_.add(object);
        if (regions_.range().contains(object))
            ++regions_.of(object).pins;
    }

    void unpin(Reference object) override {
        handles_.remove(object);
        if (regions_.range().contains(object))
            --regions_.of(object).pins;
    }

    std::vector<Reference> pinnedByHandles() const override { return handles_.objects(); }

    bool isYoung(Reference object) const override {
        return regions_.range().contains(object) && regions_.of(object).isYoung();
    }

    bool isAllocated(Reference object) const override {
        return isYoung(object) ? addressOf(object) < eden_.topOf(regions_.of(object))
                               : regions_.objectStarts().contains(object);
    }

    bool remembers(Slot slot, Reference /*young*/) const override { return sets_.isDirty(slot); }

    HeapUsage usage() const override {
        const std::size_t edenRoom = regions_.count(Space::Eden) + regions_.freeCount();
        return {SpaceUsage{eden_.used(),
                           regions_.geometry().regionSize * std::min(policy_.edenTarget(), edenRoom)},
                regions_.usage(Space::Survivor), regions_.usage(Space::Old),
                regions_.usage(Space::Humongous)};
    }

    HeapMap map() const override { return drawMap(regions_, eden_, heap_.memory(), handles_.objects()); }
    Workings workings() const override { return describeRegions(regions_, sets_, marker_.has_value()); }

    ObjectNotes notesOn(Reference object) const override {
        return hotspot::notesOn(heap_.memory(), object, isYoung(object), handles_.holds(object));
    }

private:
    void missStore(Reference owner, Slot slot, Reference old, Reference value) {
        const Reference unlogged = marker_ && !marker_->isAlive(old) ? old : Reference{};
        const Reference unremembered = sets_.concerns(slot, value) ? value : Reference{};
        if (unlogged || unremembered)
            heap_.missStore(owner, slot, unlogged, unremembered);
    }

    Reference allocateInNewRegions(TypeId type, Bytes size) {
        Reference object;
        if (regions_.geometry().isHumongous(size)) {
            object = humongous_.allocate(type, size);
            publishBarrier();
        } else {
            while (!object && policy_.edenMayGrow() && eden_.grow())
                object = eden_.allocate(size);
        }
        return object;
    }

    /// A young or mixed pause. It empties and frees the regions of its plan, but for any in which an object
    /// is pinned or has found no room.
    void collectYoung(Cause cause) {
        Collection collection = stopTheWorld(Reach::Young, policy_.nextKind(), cause);
        collection.addTime(Phase::Stop, background_.finishUrgentWork());
        collection.endPhase(Phase::Stop, workers_);  // They are started once, for all of the evacuation.

        Backlog backlog = refinement_.takeBacklog(programTime());
        const Plan plan = policy_.plan(eden_.release(), std::move(backlog));
        Evacuation evacuation{
            {heap_, regions_, sets_, refinement_, greyStack_, references_}, plan, collection};
        humongous_.presumeDead();

        evacuation.followCards();
        collection.addTime(Phase::Cards, collection.takeTime(workers_));

        evacuation.keepPinned(handles_.objects());
        evacuation.followRoots(collection);
        collection.count(Work::RuntimeCopied, plan.copiesRuntime ? 1 : 0);
        collection.endPhase(Phase::Roots);

        evacuation.drain();
        evacuation.report(collection);
        collection.addTime(Phase::Copy, collection.takeTime(evacuation.busyWorkers(workers_)));

        references_.process(evacuation, collection, Phase::References);

        policy_.learnSurvival(plan);
        Result result = evacuation.freeRegions();
        humongous_.freePresumedDead(collection);
        if (heap_.witness() && !marker_)
            heap_.witness()->marksCleared();
        collection.endPhase(Phase::Regions);

        if (plan.kind == Kind::ConcurrentStart)
            startMarking(cause, collection);
        policy_.learn(plan, std::move(result), collection, programTime());
        resumeTheWorld(collection);
    }

    /// The cycle is undone if a humongous object called for it, and the pause has made room after all.
    void startMarking(Cause cause, Collection& collection) {
        collection.count(Figure::CyclesStarted, 1);
        if (cause == Cause::HumongousAllocation && !policy_.markingIsNeeded())
            return;
        marker_.emplace(heap_, regions_, markingStack_, markingReferences_);
        marker_->markFromRoots(collection, handles_.objects());
        collection.endPhase(Phase::Mark);

        background_.start(Task::Mark, *marker_, marker_->markFromSurvivors(),
                          heap_.costs()[Work::MarkingCycle]);
        policy_.markingStarted(programTime());
    }

    /// Takes the pause that follows a concurrent task, if one has ended.
    void continueCycle() {
        if (background_.nextSlice())
            return;
        if (marker_)
            remark();
        else if (rebuilder_)
            cleanUp();
    }

    /// Ends marking. Each old region then knows how much of it is alive, and those with nothing are freed.
    void remark() {
        Collection collection = stopTheWorld(Reach::Marking, Kind::Remark, Cause::MarkingDone);
        marker_->drain();
        marker_->report(collection);
        collection.endPhase(Phase::Mark, workers_);

        markingReferences_.process(*marker_, collection, Phase::References);

        marker_->sweep(collection);
        marker_.reset();
        markingStack_.trim();
        const bool oldTracked = policy_.trackSparseRegions();
        const bool humongousTracked = humongous_.trackAgain();
        collection.endPhase(Phase::Regions);

        background_.start(Task::Rebuild, rebuilder_.emplace(heap_, regions_, sets_, markingStack_,
                                                            oldTracked || humongousTracked));
        resumeTheWorld(collection);
    }

    /// The sparse old regions now have whole remembered sets, so mixed pauses can collect them.
    void cleanUp() {
        Collection collection = stopTheWorld(Reach::Marking, Kind::Cleanup, Cause::RebuildingDone);
        rebuilder_.reset();
        sets_.declareComplete();
        policy_.markingEnded();
        collection.count(Work::RegionHandled, regions_.count(Space::Old));
        collection.endPhase(Phase::Regions);
        resumeTheWorld(collection);
    }

    /// The fallback, for when marking has lost the race with the program: Lisp 2 (Knuth, 1968) over all
    /// regions.
    void collectAll(Cause cause) {
        const bool lastDitch = cause == Cause::LastDitch;
        abandonCycle();
        Collection collection = stopTheWorld(Reach::Full, Kind::Full, cause);
        collection.count(Work::RuntimeMarked, 1);
        refinement_.takeBacklog(programTime());
        eden_.release();
        sets_.clear();

        references_.startDiscovery(lastDitch ? SoftPolicy::ClearAll : SoftPolicy::KeepRecent);
        hotspot::MarkTrace trace{heap_, greyStack_, regions_.marks(), references_};
        trace.markFromRoots(collection, handles_.objects());
        collection.endPhase(Phase::Mark, workers_);

        references_.process(trace, collection, Phase::References);
        greyStack_.trim();

        Compaction{heap_, regions_, lastDitch ? 0_B : toleratedGarbage_, collection}.run(workers_);
        policy_.startOver(programTime());
        resumeTheWorld(collection);
    }

    void abandonCycle() {
        background_.abandon();
        if (marker_)
            marker_->clearMarks();
        marker_.reset();
        rebuilder_.reset();
    }

    Collection stopTheWorld(Reach reach, Kind kind, Cause cause) {
        Collection collection{heap_, reach, cause};
        collection.setKind(kind);
        collection.count(Figure::CapacityBytes, regions_.geometry().capacity().count());
        collection.count(Figure::RegionBytes, regions_.geometry().regionSize.count());
        collection.count(Work::Pause, 1);
        collection.endPhase(Phase::Stop);
        return collection;
    }

    void resumeTheWorld(Collection& collection) {
        collection.countFreedBytes();
        collection.count(Figure::FragmentedBytes, regions_.unusedEnds().count());
        publishBarrier();
        refinement_.resume();
        collection.finish();
        paused_ += collection.pause().duration;
        background_.resumeAfter(collection.pause());
    }

    /// While marking, even a store of null matters, for what it overwrites.
    void publishBarrier() {
        barrier = {.slots = regions_.tenuredRange(), .values = marker_ ? everywhere : regions_.range()};
    }

    /// How long the program itself has run.
    ModelTime programTime() const { return heap_.now() - paused_; }

    Heap& heap_;
    std::uint32_t workers_;
    bool hasBarrier_;
    Regions regions_;
    /// In a region that a full collection does not compact.
    Bytes toleratedGarbage_;
    Eden eden_{regions_, buffer};
    RememberedSets sets_{regions_};
    Refinement refinement_;
    HumongousObjects humongous_;
    Policy policy_;
    PinnedHandles handles_{heap_};
    GreyStack greyStack_{regions_.range().size};
    ReferenceProcessor references_;
    ModelTime paused_{};
    std::uint64_t stressTurns_ = 0;

    // Marking outlasts young pauses, so it has a stack and reference lists of its own.
    GreyStack markingStack_{regions_.range().size};
    ReferenceProcessor markingReferences_;
    /// From Concurrent Start to Remark.
    std::optional<SnapshotMarker> marker_;
    /// From Remark to Cleanup.
    std::optional<Rebuilder> rebuilder_;
    ConcurrentWork background_;
};

}  // namespace

std::unique_ptr<Collector> create(Heap& heap, const Settings& settings) {
    return std::make_unique<G1>(heap, settings);
}

}  // namespace gclab::g1
