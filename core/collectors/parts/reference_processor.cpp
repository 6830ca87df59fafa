#include "core/collectors/parts/reference_processor.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "core/collectors/parts/header_word.h"

namespace gclab {
namespace {

/// The modelled workers take a trace in turns, each for this many slots.
constexpr std::uint64_t slotsPerTurn = 1024;
/// HotSpot's ReferencesPerThread: fewer are not worth waking another worker for.
constexpr std::uint64_t referencesPerWorker = 1000;

}  // namespace

/// One step, for the lists of one strength.
struct ReferenceProcessor::Task {
    Strength strength;
    Step step;

    /// Whether it may revive objects, so that its work cannot be told from the length of its lists.
    bool traces() const { return step == Step::Reconsider || step == Step::Notify; }
};

/// One pause's processing, while it is under way.
struct ReferenceProcessor::Run {
    ReferenceTrace& trace;
    Collection& collection;
    ReferenceFigures figures{};
};

ReferenceProcessor::ReferenceProcessor(Heap& heap, const Settings& settings, Bytes largestHeap)
    : heap_{heap},
      largestHeap_{largestHeap},
      scheme_{settings[referenceScheme]},
      softMsPerMb_{settings[softMsPerMb]},
      workers_{settings.has(workerCount.key) ? settings[workerCount] : 1},
      parallel_{workers_ > 1 && settings[parallelReferences]} {
    lists_.values.fill(DiscoveredLists{workers_});
}

void ReferenceProcessor::startDiscovery(SoftPolicy policy) {
    for (DiscoveredLists& lists : lists_.values)
        lists.clear();
    shown_ = {};
    discovering_ = true;
    sparedSoftReferents_ = false;
    const Bytes free = largestHeap_ - std::min(heap_.references().usedAfterLastPause, largestHeap_);
    softLifetime_.reset();
    if (policy == SoftPolicy::KeepRecent)
        softLifetime_.emplace(free / 1_MiB * softMsPerMb_);
}

Slot ReferenceProcessor::discover(Reference reference, const ReferenceTrace& trace, std::uint64_t progress) {
    const ReferenceFields& fields = fieldsOf(reference);
    const Reference referent = heap_.load(fields.referentOf(reference));
    if (!referent || trace.isAlive(referent))
        return {};
    const Strength strength = fields.strengthOf(heap_.memory(), reference);
    if (!discovering_ || !trace.mayDiscover(reference)) {
        sparedSoftReferents_ |= strength == Strength::Soft;
        return {};
    }
    if (strength == Strength::Soft && spares(reference)) {
        heap_.tell(Action::ReferentKept, reference, fields.referentOf(reference), Why::RecentlyUsed);
        return {};
    }
    lists_[strength][progress / slotsPerTurn % workers_].push_back(reference);
    tellListed(reference, strength);
    return fields.referentOf(reference);
}

void ReferenceProcessor::followSamples(const ReferenceTrace& trace, Collection& collection) const {
    const auto whereIs = [&](Reference object) {
        if (!trace.isAlive(object))
            return Reference{};
        const HeaderWord header{heap_.memory(), object};
        return header.isForwarded() ? header.forwardee() : object;
    };
    if (collection.pause().reach == Reach::Young && !trace.takesInOldRegions())
        collection.sampler().followYoung(whereIs);
    else
        collection.sampler().followAll(whereIs);
}

ModelTime ReferenceProcessor::process(ReferenceTrace& trace, Collection& collection) {
    using enum Strength;
    using enum ReferenceBreakdown::Step;
    using Plan = std::array<std::vector<Task>, referencePhaseCount>;
    static const Plan fourPhases{{{{Soft, Reconsider}},
                                  {{Soft, DropOrNotify}, {Weak, DropOrNotify}, {Final, Drop}},
                                  {{Final, Notify}},
                                  {{Phantom, DropOrNotify}}}};
    static const Plan perType{{{{Soft, Reconsider}, {Soft, Drop}, {Soft, Notify}},
                               {{Weak, Drop}, {Weak, Notify}},
                               {{Final, Drop}, {Final, Notify}},
                               {{Phantom, Drop}, {Phantom, Notify}}}};
    const Plan& plan = scheme_ == ReferenceScheme::FourPhase ? fourPhases : perType;

    discovering_ = false;  // A reference that only a revived object reaches keeps its referent.
    Run run{trace, collection};
    for (const Strength strength : {Soft, Weak, Final, Phantom}) {
        run.figures.counts[strength].discovered = lists_[strength].total();
        if (!shown_[strength].empty())
            tellList(strength);  // A concurrent marker listed them before this pause.
    }

    auto breakdown = std::make_shared<ReferenceBreakdown>(ReferenceBreakdown{.parallel = parallel_});
    ModelTime total{};
    for (std::size_t phase = 0; phase < referencePhaseCount; ++phase)
        total += run.figures.phases.at(phase) = runPhase(plan.at(phase), run, breakdown->phases.at(phase));

    heap_.references().softClock = std::chrono::floor<std::chrono::milliseconds>(collection.now());
    collection.recordReferences(run.figures, std::move(breakdown));
    return total;
}

// A phase lasts as long as its slowest worker. The newer scheme starts the workers once for all of a phase's
// tasks; the older one starts them, and waits for them, for each.
ModelTime ReferenceProcessor::runPhase(std::span<const Task> tasks, Run& run,
                                       ReferenceBreakdown::Phase& record) {
    std::uint64_t references = 0;
    for (const Task task : tasks)
        references += lists_[task.strength].total();
    const std::size_t workers = workersFor(tasks, references);
    if (parallel_)
        record.balancing = balance(tasks, workers, run);

    ModelTime time = record.balancing;
    std::vector<ModelTime> busy(workers);
    for (const Task& task : tasks) {
        const ReferenceBreakdown::Pass& pass = record.passes.emplace_back(runPass(task, workers, run));
        for (std::size_t worker = 0; worker < workers; ++worker)
            busy[worker] += pass.workers[worker].time;
        if (scheme_ == ReferenceScheme::PerType || &task == &tasks.back()) {
            if (workers > 1 && references > 0)
                run.collection.count(Work::WorkerStarted, workers);
            time += run.collection.takeTime() + std::ranges::max(busy);
            std::ranges::fill(busy, ModelTime{});
        }
    }
    return time;
}

std::size_t ReferenceProcessor::workersFor(std::span<const Task> tasks, std::uint64_t references) const {
    if (!parallel_)
        return 1;
    return std::ranges::any_of(tasks, &Task::traces)
               ? workers_
               : std::min(1 + references / referencesPerWorker, workers_);
}

// A lone worker goes through all of the lists, so they need no balancing.
ModelTime ReferenceProcessor::balance(std::span<const Task> tasks, std::size_t workers, Run& run) {
    if (workers > 1)
        for (const Task task : tasks)
            run.collection.count(Work::ReferenceBalanced, lists_[task.strength].balance(workers));
    return run.collection.takeTime();
}

ReferenceBreakdown::Pass ReferenceProcessor::runPass(Task task, std::size_t workers, Run& run) {
    ReferenceBreakdown::Pass pass{task.strength, task.step, std::vector<ReferenceBreakdown::Share>(workers)};
    DiscoveredLists& lists = lists_[task.strength];
    for (std::size_t index = 0; index < lists.size(); ++index) {
        DiscoveredLists::List& list = lists[index];
        if (list.empty())
            continue;
        heap_.pollForStop();
        ReferenceBreakdown::Share& share = pass.workers[index % workers];
        share.references += list.size();
        run.collection.count(Work::ReferenceVisited, list.size());
        std::erase_if(list, [&](Reference reference) { return settle(reference, task, run); });
        run.trace.drain();
        run.trace.report(run.collection);
        share.time += run.collection.takeTime();
    }
    return pass;
}

bool ReferenceProcessor::settle(Reference reference, Task task, Run& run) {
    const Slot slot = fieldsOf(reference).referentOf(reference);
    const Reference referent = heap_.load(slot);
    const auto staysAlive = [&] {
        switch (task.step) {
            case Step::Reconsider: return !run.trace.isAlive(referent) && spares(reference);
            case Step::Notify: return false;  // Even if another finalizable object has just revived it.
            default: return run.trace.isAlive(referent);
        }
    };
    if (!referent || staysAlive()) {
        tellUnlisted(reference, task.strength);
        if (referent) {
            heap_.tell(Action::ReferentKept, reference, slot,
                       task.step == Step::Reconsider ? Why::RecentlyUsed : Why::ReferentIsReachable);
            run.trace.keepAlive(slot);
        }
        ++run.figures.counts[task.strength].dropped;
        return true;
    }
    if (task.step == Step::Reconsider || task.step == Step::Drop)
        return false;
    tellUnlisted(reference, task.strength);
    notify(reference, task.strength, run);
    return true;
}

// A cleared reference is never discovered again, so each is notified once.
void ReferenceProcessor::notify(Reference reference, Strength strength, Run& run) {
    const ReferenceFields& fields = fieldsOf(reference);
    const Slot slot = fields.referentOf(reference);
    const bool hasQueue = fields.queue != 0_B && heap_.load(slotAt(addressOf(reference) + fields.queue));
    if (hasQueue || strength == Strength::Final)
        run.collection.addRoot(heap_.references().cleared, reference);
    if (strength == Strength::Final) {
        const Slot root = run.collection.addRoot(heap_.references().finalizable, heap_.load(slot));
        heap_.tell(Action::Enqueued, heap_.load(root), root, Why::NeedsFinalizing);
        run.trace.keepAlive(root);
    }
    heap_.store(slot, {});
    heap_.tell(Action::ReferentCleared, reference, slot, reasonToClear(strength));
    if (hasQueue)
        heap_.tell(Action::Enqueued, reference);
    run.collection.count(Work::ReferenceNotified, 1);
}

bool ReferenceProcessor::spares(Reference softReference) {
    const std::chrono::milliseconds lastUse{
        heap_.memory().read<std::int64_t>(addressOf(softReference) + fieldsOf(softReference).timestamp)};
    const bool spared = softLifetime_ && heap_.references().softClock - lastUse <= *softLifetime_;
    sparedSoftReferents_ |= spared;
    return spared;
}

Why ReferenceProcessor::reasonToClear(Strength strength) const {
    if (strength == Strength::Final)
        return Why::NeedsFinalizing;
    return strength == Strength::Soft && !softLifetime_ ? Why::MemoryIsShort : Why::ReferentIsUnreachable;
}

void ReferenceProcessor::tellListed(Reference reference, Strength strength) {
    if (!heap_.witness())
        return;
    shown_[strength].push_back(reference);
    tellList(strength);
    heap_.tell(Action::Discovered, reference, fieldsOf(reference).referentOf(reference));
}

void ReferenceProcessor::tellUnlisted(Reference reference, Strength strength) {
    if (!heap_.witness())
        return;
    std::erase(shown_[strength], reference);
    tellList(strength);
}

void ReferenceProcessor::tellList(Strength strength) const {
    static constexpr EnumArray<Strength, std::string_view> names{
        {"soft references", "weak references", "final references", "phantom references"}};
    heap_.witness()->list(names[strength], shown_[strength]);
}

const ReferenceFields& ReferenceProcessor::fieldsOf(Reference reference) const {
    return heap_.types()[typeIdOf(heap_.memory(), reference)].referenceFields;
}

}  // namespace gclab
