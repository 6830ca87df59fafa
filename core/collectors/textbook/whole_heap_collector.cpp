#include "core/collectors/textbook/whole_heap_collector.h"

#include "core/collectors/textbook/textbook_parameters.h"

namespace gclab::textbook {

WholeHeapCollector::WholeHeapCollector(Heap& heap, const Settings& settings)
    : heap_{heap}, references_{heap, settings, heap.collectedArea().size} {
    takesRootsInSourceOrder = true;
}

Reference WholeHeapCollector::allocate(TypeId /*type*/, Bytes size) {
    if (const Reference object = place(size))
        return object;
    collectBecause(Cause::HeapFull);
    if (const Reference object = place(size); object || !references_.sparedSoftReferents())
        return object;
    collectBecause(Cause::LastDitch);
    return place(size);
}

void WholeHeapCollector::pin(Reference object) {
    handles_.add(object);
    tellOfHandle(heap_, Action::Pinned, object);
}

void WholeHeapCollector::unpin(Reference object) {
    handles_.remove(object);
    tellOfHandle(heap_, Action::Unpinned, object);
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

void WholeHeapCollector::resumeTheWorld(Collection& collection) const {
    collection.count(Figure::FreedBytes, (totalUsed(collection.pause().before) - totalUsed(usage())).count());
    collection.finish();
}

CollectorInfo completed(CollectorInfo own) {
    own.layout = hotSpotLayout;
    own.costs = hotSpotCosts();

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
                    {"Zero Count", "an object's count was zero, and no variable held it"}};
    terms.pinCost = {"gaps", "The free room that lies before objects that could not be moved."};
    terms.logFormat = LogFormat::Textbook;
    terms.logName = own.name;

    own.parameters.insert(own.parameters.begin(), heapSize.info());
    own.parameters.insert(own.parameters.end(), {referenceScheme.info(), softMsPerMb.info()});
    own.check = [](const Settings& /*settings*/) {};
    own.addressSpace = [](const Settings& settings) {
        return objectAlignment * (settings[heapSize] / objectAlignment);
    };
    return own;
}

}  // namespace gclab::textbook
