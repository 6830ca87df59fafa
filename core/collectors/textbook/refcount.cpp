#include <algorithm>
#include <utility>

#include "core/collectors/parts/counting_trace.h"
#include "core/collectors/parts/trial_deletion.h"
#include "core/collectors/textbook/textbook_parameters.h"
#include "core/collectors/textbook/whole_heap_collector.h"

namespace gclab::textbook {
namespace {

/// Deferred reference counting (Deutsch and Bobrow, 1976), with trial deletion for cycles (Bacon and Rajan,
/// 2001). Between pauses, each object's count is the number of fields and statics that point at it.
class RefCount final : public WholeHeapCollector {
public:
    RefCount(Heap& heap, const Settings& settings)
        : WholeHeapCollector{heap, settings},
          collectsCycles_{settings[cycles]},
          space_{heap, settings[fit]},
          counts_{heap, collectsCycles_},
          referenceObjects_{heap.collectedArea().end()},
          spared_{heap.collectedArea().end()} {
        barrier = everyStore;
        worksAtStatements = settings[pace] == Pace::Statement;
    }

    Reference allocate(TypeId type, Bytes size) override {
        const Reference object = WholeHeapCollector::allocate(type, size);
        if (object) {
            counts_.zeroCounts().add(object);
            if (heap().descriptorOf(type).hasReferent())
                referenceObjects_.add(object);
        }
        return object;
    }

    /// The new target comes first, so that a count never touches zero on its way back to what it was.
    ModelTime recordStore(Reference owner, Slot slot, Reference old, Reference value) override {
        if (owner ? !counts_.isCounted(owner, slot) : heap().program().isInFrame(slot))
            return {};
        if (heap().collectedArea().contains(value))
            counts_.raise(value, slot);
        if (heap().collectedArea().contains(old))
            counts_.lower(old, slot);
        return counts_.takeUpdateTime();
    }

    void atStatement() override {
        if (counts_.zeroCounts().empty())
            return;
        counts_.findHeld(pinnedByHandles());
        if (!std::ranges::all_of(counts_.zeroCounts().members(),
                                 [this](Reference object) { return counts_.isHeld(object); }))
            collectBecause(Cause::ZeroCount);
    }

    bool isAllocated(Reference object) const override { return space_.isAllocated(object); }
    HeapUsage usage() const override { return {space_.usage()}; }
    HeapMap map() const override { return {space_.draw()}; }

    Workings workings() const override {
        Workings workings = space_.workings();
        workings.lists.push_back({"in no field or static", counts_.zeroCounts().members()});
        if (collectsCycles_)
            workings.lists.push_back({"suspects", counts_.suspects().members()});
        return workings;
    }

    ObjectNotes notesOn(Reference object) const override {
        ObjectNotes notes = WholeHeapCollector::notesOn(object);
        notes.count = counts_.countOf(object);
        return notes;
    }

private:
    enum class Phase : std::uint8_t { Stop, Counts, Cycles, References, Free };

    Reference place(Bytes size) override { return space_.allocate(size); }

    void collectBecause(Cause cause) override {
        // The pause that may come before any statement acts only on the counts of zero.
        const bool thorough = cause != Cause::ZeroCount;
        Collection collection{heap(), Reach::Full, cause};
        stopTheWorld(collection);

        if (thorough)
            reconsiderSpared();
        counts_.findHeld(pinnedByHandles());
        condemnZeroCounts(collection);
        collection.endPhase(Phase::Counts);

        if (thorough && collectsCycles_)
            condemnDeadCycles(collection);
        collection.endPhase(Phase::Cycles);

        CountingTrace trace{heap(), space_, counts_, references(), spared_};
        startDiscovery(cause);
        trace.discoverAmong(referenceObjects_.members());
        trace.endPhase(collection, Phase::References);
        references().process(trace, collection, Phase::References);

        freeWaiting(trace, collection);
        collection.endPhase(Phase::Free);

        resumeTheWorld(collection);
    }

    /// What only a soft reference kept last time may have to go now.
    void reconsiderSpared() {
        for (const Reference object : spared_.members()) {
            spared_.remove(object);
            counts_.file(object);
        }
    }

    /// A dead object takes its references with it, and so perhaps their targets.
    void condemnZeroCounts(Collection& collection) {
        std::vector<Reference> dying;
        const auto pushIfDead = [&](Reference object) {
            if (counts_.zeroCounts().contains(object) && !counts_.isHeld(object))
                dying.push_back(object);
        };
        for (const Reference entry : counts_.zeroCounts().members()) {
            pushIfDead(entry);
            while (!dying.empty()) {
                const Reference object = dying.back();
                dying.pop_back();
                counts_.forEachTarget(object, [&](Reference target, Slot slot) {
                    counts_.lower(target, slot);
                    pushIfDead(target);
                });
                counts_.condemn(object);
                dispose(object, Why::CountIsZero, collection);
            }
        }
        counts_.report(collection);
    }

    void condemnDeadCycles(Collection& collection) {
        for (const Reference object : TrialDeletion{counts_}.run(collection))
            dispose(object, Why::DeadCycle, collection);
        counts_.report(collection);
    }

    /// If the heap has weak references or their like, one of them may yet keep the object.
    void dispose(Reference object, Why why, Collection& collection) {
        if (referenceObjects_.empty())
            free(object, why, collection);
        else
            waiting_.emplace_back(object, why);
    }

    void freeWaiting(const CountingTrace& trace, Collection& collection) {
        for (const auto& [object, why] : std::exchange(waiting_, {}))
            if (!trace.isAlive(object))
                free(object, why, collection);
        space_.finishFreeing(collection);
    }

    void free(Reference object, Why why, Collection& collection) {
        referenceObjects_.remove(object);
        spared_.remove(object);
        space_.free(object, why);
        collection.count(Work::ObjectWalked, 1);
    }

    bool collectsCycles_;
    FreeListSpace space_;
    ObjectCounts counts_;
    /// Every soft, weak, final and phantom reference in the heap, since there is no trace to come upon them.
    ObjectSet referenceObjects_;
    /// Dead by their counts, but kept as referents.
    ObjectSet spared_;
    /// Condemned, until the references have been processed.
    std::vector<std::pair<Reference, Why>> waiting_;
};

}  // namespace

CollectorInfo refcountInfo() {
    CollectorInfo info;
    info.name = "refcount";
    info.title = "Reference counting";
    info.summary = "Counts the references to each object, and frees it when there are none.";
    info.terms.phases = {
        {"counts", "Frees what has a count of zero and is in no variable, and lowers its targets' counts."},
        {"cycles", "Deletes the suspects on trial, to find those that only keep each other alive."},
        referencesTerm,
        {"free", "Frees the dead objects that had to wait until the references were processed."}};
    info.parameters = {cycles.info(), fit.info(), pace.info()};
    info.classroom = {{"heap", "256"}, {"pace", "statement"}};
    info.rulesOfOrder =
        "Take the objects whose count is zero in address order. Each lowers the counts of its targets, field "
        "by field, and is freed; those that reach zero go on a stack, and are next. With `cycles=on`, dead "
        "cycles are freed after that. Nothing moves, and free blocks that touch become one.";
    info.create = create<RefCount>;
    return completed(info);
}

}  // namespace gclab::textbook
