#include "core/collectors/textbook/whole_heap_collector.h"

#include <algorithm>

#include "core/collectors/textbook/textbook_parameters.h"

namespace gclab::textbook {
namespace {

/// With less room than this, as in every heap that is stepped through, no collection comes early.
constexpr Bytes leastRoomWorthHalving = 128_KiB;

bool hasFinalReferences(const TypeTable& types) {
    for (std::uint32_t id = 0; id < types.size(); ++id)
        if (const ObjectType& type = types[TypeId{id}];
            type.hasReferent() && type.referenceFields.strength == Strength::Final)
            return true;
    return false;
}

}  // namespace

WholeHeapCollector::WholeHeapCollector(Heap& heap, const Settings& settings)
    : heap_{heap}, references_{heap, settings, heap.collectedArea().size} {
    takesRootsInSourceOrder = true;
}

Reference WholeHeapCollector::allocate(TypeId /*type*/, Bytes size) {
    if (isTimeForFinalizers())
        collectBecause(Cause::Finalizers);
    if (const Reference object = place(size))
        return object;
    collectBecause(Cause::HeapFull);
    if (const Reference object = place(size); object || !references_.sparedSoftReferents())
        return object;
    collectBecause(Cause::LastDitch);
    return place(size);
}

bool WholeHeapCollector::isTimeForFinalizers() {
    if (heap_.sampler().allocated() == 0_B)
        scheduleForFinalizers();
    return finalizersDue_ && heap_.sampler().allocated() >= *finalizersDue_;
}

void WholeHeapCollector::scheduleForFinalizers() {
    const HeapUsage now = usage();
    const Bytes room = now.front().committed - std::min(totalUsed(now), now.front().committed);
    finalizersDue_.reset();
    if (room >= leastRoomWorthHalving && hasFinalReferences(heap_.types()))
        finalizersDue_ = heap_.sampler().allocated() + room / 2;
}

ObjectNotes WholeHeapCollector::notesOn(Reference object) const {
    ObjectNotes notes;
    if (handles_.holds(object))
        notes.pinning = Pinning::Pinned;
    return notes;
}

void WholeHeapCollector::startDiscovery(Cause cause) {
    references_.startDiscovery(cause == Cause::LastDitch ? SoftPolicy::ClearAll : SoftPolicy::KeepRecent);
}

void WholeHeapCollector::stopTheWorld(Collection& collection) const {
    collection.count(Figure::CapacityBytes, heap_.collectedArea().size.count());
    collection.count(Work::Pause, 1);
    collection.endPhase(0);
}

void WholeHeapCollector::countPins(Collection& collection, Bytes gaps) const {
    collection.count(Figure::Pinned, pinnedByHandles().size());
    collection.count(Figure::PinCostBytes, gaps.count());
    collection.count(Figure::FragmentedBytes, gaps.count());
}

void WholeHeapCollector::resumeTheWorld(Collection& collection) {
    if (collection.pause().cause != static_cast<std::uint8_t>(Cause::ZeroCount))
        scheduleForFinalizers();
    collection.countFreedBytes();
    collection.finish();
}

CollectorInfo completed(CollectorInfo own) {
    own.layout = hotSpotLayout;
    own.costTable = CostTableId::Serial;

    CollectorTerms& terms = own.terms;
    if (terms.spaces.empty())
        terms.spaces = {{"heap", "The one space, which holds every object."}};
    terms.phases.insert(terms.phases.begin(), {"stop", "What every pause costs, even with nothing to do."});
    terms.causes = {{"Allocation Failure", "there was no room for a new object"},
                    {"Last Ditch", "even a collection had left no room, so soft references had to go"},
                    {"System.gc()", "a collection was asked for"},
                    {"Stress", "stress mode collects at every allocation"},
                    {"Threshold", "the heap was full enough for marking to start"},
                    {"Increment", "the next step of incremental marking was due"},
                    {"Zero Count", "an object's count was zero, and no variable held it"},
                    {"Finalizers",
                     "half of the room was used, and objects with finalizers take two collections to free"}};
    terms.pinCost = {"gaps", "The free room that lies before objects that could not be moved."};
    terms.logFormat = LogFormat::Textbook;
    terms.logName = own.name;

    own.parameters.insert(own.parameters.begin(), heapSize.info());
    own.parameters.insert(own.parameters.end(), {referenceScheme.info(), softMsPerMb.info()});
    own.addressSpace = [](const Settings& settings) {
        return objectAlignment * (settings[heapSize] / objectAlignment);
    };
    return own;
}

}  // namespace gclab::textbook
