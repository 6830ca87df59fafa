#include "core/collectors/g1/g1_terms.h"

namespace gclab::g1 {

CollectorTerms terms() {
    return {
        .spaces = {{"eden", "The regions where objects are born. Their number is chosen after each pause."},
                   {"survivor", "Regions for objects that have survived a pause, but are still young."},
                   {"old", "Regions for promoted objects. Marking finds out which are worth collecting."},
                   {"humongous",
                    "Objects of more than half a region. Each has whole regions, and never moves."}},
        .phases = {{"stop", "What every pause costs, even with nothing to do."},
                   {"roots", "Follows the frames, the static fields and the pinned handles."},
                   {"cards", "Scans the cards that may point into the regions being collected."},
                   {"copy", "Copies the live objects out of those regions."},
                   {"mark", "Marks all that is reachable and not yet marked."},
                   {"references", "Decides on the soft, weak, final and phantom references that were found."},
                   {"plan", "Works out where each marked object will go."},
                   {"adjust", "Points every reference at the new addresses."},
                   {"slide", "Moves the objects together, into the lowest regions."},
                   {"regions", "Frees the empty regions, and sorts out the others."}},
        .causes =
            {{"G1 Evacuation Pause", "eden had reached its target, or no region was free"},
             {"G1 Humongous Allocation",
              "a humongous object found no run of free regions, or would cross the marking threshold"},
             {"G1 Preventive Collection", "any later, the predicted survivors would have had no room"},
             {"G1 Compaction Pause", "a young pause had left no room for the object"},
             {"G1 Compaction Pause",
              "a full collection had left no room, so soft references must go and every region be compacted"},
             {"System.gc()", "the program called GC.Collect"},
             {"Marking done", "concurrent marking had run out of work"},
             {"Rebuilding done", "the remembered sets of the sparse old regions were complete"},
             {"Stress", "stress mode collects at every allocation"}},
        .kinds = {{"Young (Normal)", "Empties eden and the survivor regions."},
                  {"Young (Concurrent Start)", "A young pause that also takes the snapshot for marking."},
                  {"Young (Prepare Mixed)", "The last young pause before the mixed ones."},
                  {"Young (Mixed)", "A young pause that also empties the old regions with the most garbage."},
                  {"Remark", "Finishes marking, and frees the regions in which nothing is alive."},
                  {"Cleanup", "Ranks the old regions that mixed pauses will collect."},
                  {"Full", "Marks and compacts the whole heap."}},
        .concurrentTasks = {{"Concurrent Mark", "Marks the old objects that were reachable at the snapshot."},
                            {"Concurrent Rebuild Remembered Sets",
                             "Scans the old regions for references into those that may be collected."}},
        .pinCost = {"kept in pinned regions",
                    "The room that no live object uses, in the regions that a pause could not free because "
                    "of a pin."},
        .logFormat = LogFormat::HotSpot,
        .logName = "G1"};
}

}  // namespace gclab::g1
