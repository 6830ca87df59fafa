#include "core/files/logs/vocabulary.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "core/collectors/g1/g1_terms.h"
#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::logs {
namespace {

struct Gloss {
    std::string_view name;
    std::string_view explanation;
};

constexpr EnumArray<Part, Gloss> partGlosses{{{
    {"pause", "All of the pause that the log does not divide into phases."},
    {"stop", "Stops the program's threads, and starts them again."},
    {"prepare", "Chooses the regions to collect, and readies them."},
    {"cards", "Gathers the cards that may point into the regions being collected."},
    {"copy", "Follows the roots and the cards, and copies the live objects out of those regions."},
    {"mark", "Marks all that is reachable."},
    {"references", "Decides what becomes of the soft, weak, final and phantom references."},
    {"plan", "Works out where each marked object will go."},
    {"adjust", "Points every reference at its object's new address."},
    {"slide", "Moves the objects together."},
    {"finish", "Frees what was emptied, and puts the collector's tables in order."},
    {"other", "What the logged phases leave of the pause."},
}}};

// In these three lists a name stands for all that begin with it, and the first that fits is taken.

constexpr auto kindGlosses = std::to_array<Gloss>({
    {"Young", "Collects the young objects."},
    {"Initial Mark", "Marks from the roots, to begin a concurrent cycle."},
    {"Init Mark", "Readies the heap for concurrent marking."},
    {"Mark Start", "Changes the colour of good pointers, to begin concurrent marking."},
    {"Mark End", "Agrees with all threads that marking is done."},
    {"Mark", "One step of incremental marking."},
    {"Relocate Start",
     "Changes the colour of good pointers, so that objects can move while the program runs."},
    {"Final Mark", "Finishes marking, and chooses the regions to empty."},
    {"Init Update Refs", "Makes sure that every object has been moved."},
    {"Final Update Refs",
     "Finishes pointing references at the moved objects, and frees the emptied regions."},
    {"Final Roots", "Ends a cycle that found nothing worth moving."},
    {"Final Evac", "Ends the moving of objects."},
    {"Degenerated GC", "Memory ran out during a cycle, so the rest of it is done with the program stopped."},
    {"Concurrent Finish", "Finishes a major collection that marked while the program ran."},
});

constexpr auto causeGlosses = std::to_array<Gloss>({
    {causeNotLogged, "of something that the log does not say"},
    {"Allocation Failure", "there was no room for a new object"},
    {"System.gc()", "the program called System.gc()"},
    {"G1 Compaction Pause", "the pause before it had left no room for the object"},
    {"G1 Periodic Collection", "the heap had gone without a collection for too long"},
    {"CMS Final Remark", "the Remark pause, whose time this includes, began by emptying eden"},
    {"Ergonomics", "the old space had less room than the next young collection was expected to need"},
    {"Metadata GC Threshold", "loaded classes had filled the metaspace up to its threshold"},
    {"Metadata GC Clear Soft References", "the metaspace was still full, so soft references had to go"},
    {"CodeCache GC", "compiled code had filled its cache up to a threshold"},
    {"GCLocker Initiated GC", "native code had held a collection off, and the last of it returned"},
    {"Diagnostic Command", "a tool such as jcmd asked for a collection"},
    {"Heap Inspection Initiated GC", "a tool asked for a count of the live objects"},
    {"Heap Dump Initiated GC", "a tool asked for a heap dump"},
    {"JvmtiEnv ForceGarbageCollection", "an agent asked for a collection"},
    {"Warmup", "the collector was still learning how long a cycle takes"},
    {"Allocation Rate",
     "at the rate of allocation, memory would have run out before a later cycle could end"},
    {"Allocation Stall", "a thread was waiting for memory"},
    {"High Usage", "little of the heap was free"},
    {"Proactive", "the heap had grown, and a cycle would cost little"},
    {"Timer", "the longest interval between cycles had passed"},
    {"Old Generation", "the old generation was due for collection"},
    {"Threshold", "the heap was full enough for marking to start"},
    {"Increment", "the next step of incremental marking was due"},
    {"Zero Count", "an object's count was zero, and no variable held it"},
    {"Concurrent start", "a concurrent major collection was to begin, with an empty nursery"},
    {"finishing", "concurrent marking had run out of work, or the heap out of room"},
});

constexpr auto taskGlosses = std::to_array<Gloss>({
    {"Concurrent Mark Cycle", "A cycle of marking, or what its logged steps leave of it."},
    {"Concurrent Cycle", "A cycle of marking, or what its logged steps leave of it."},
    {"Concurrent Undo Cycle", "Calls off a cycle that is no longer needed."},
    {"Concurrent Mark Free", "Frees the stacks that marking used."},
    {"Concurrent Mark", "Marks the reachable objects."},
    {"Concurrent marking", "Marks the reachable objects."},
    {"Concurrent Scan Root Regions", "Marks what the survivors of the last pause refer to."},
    {"Concurrent Rebuild", "Scans the old regions for references into those that may be collected."},
    {"Concurrent Preclean", "Does ahead what it can of the pause that finishes marking."},
    {"Concurrent Abortable Preclean", "Goes on precleaning until eden is about half full."},
    {"Concurrent Sweep", "Frees the unmarked old objects."},
    {"Concurrent Process Non-Strong", "Decides on the soft, weak, final and phantom references."},
    {"Concurrent weak references", "Decides on the soft, weak, final and phantom references."},
    {"Concurrent Select Relocation Set", "Chooses the pages with the most garbage."},
    {"Concurrent Relocate", "Moves the live objects out of the chosen pages."},
    {"Concurrent evacuation", "Moves the live objects out of the chosen regions."},
    {"Concurrent update", "Points references at the moved objects."},
    {"Concurrent cleanup", "Frees the regions in which nothing is alive."},
    {"Major Collection", "A cycle of both generations, or what its logged steps leave of it."},
    {"Minor Collection", "A cycle of the young generation, or what its logged steps leave of it."},
});

/// Words that Shenandoah's triggers hold, and their causes.
constexpr auto triggerCauses = std::to_array<Gloss>({
    {"Allocation Failure", "Allocation Failure"},
    {"System.gc()", "System.gc()"},
    {"Metadata GC", "Metadata GC Threshold"},
    {"Diagnostic Command", "Diagnostic Command"},
    {"Learning", "Warmup"},
    {"allocation rate", "Allocation Rate"},
    {"is below minimum threshold", "High Usage"},
    {"Time since last", "Timer"},
    {"(Old)", "Old Generation"},
});

std::string glossOf(std::string_view name, std::span<const Gloss> glosses, std::string_view otherwise) {
    const auto found =
        std::ranges::find_if(glosses, [name](const Gloss& one) { return name.starts_with(one.name); });
    return std::string{found == glosses.end() ? otherwise : found->explanation};
}

/// How one of gclab's own collectors explains the same word.
std::string_view ownGlossOf(std::string_view name, const std::vector<Term>& terms,
                            std::string_view otherwise) {
    const auto found = std::ranges::find(terms, name, &Term::name);
    return found == terms.end() ? otherwise : found->explanation;
}

}  // namespace

Term termOfPart(Part part) {
    return {std::string{partGlosses[part].name}, std::string{partGlosses[part].explanation}};
}

Term termOfKind(std::string_view name) {
    const std::string gloss =
        glossOf(name, kindGlosses, "A pause that the log names, and gclab does not know.");
    return {std::string{name}, std::string{ownGlossOf(name, g1::terms().kinds, gloss)}};
}

Term termOfCause(std::string_view name) {
    const std::string_view plain = name.substr(0, name.find(", "));
    const std::string unknown = "of what the log calls \"" + std::string{plain} + '"';
    std::string explanation =
        glossOf(plain, causeGlosses,
                ownGlossOf(plain, g1::terms().causes, ownGlossOf(plain, sgen::terms().causes, unknown)));
    if (name.ends_with(evacuationFailed) || name.ends_with(promotionFailed))
        explanation += ", and some survivors then had to stay where they were";
    return {std::string{name}, explanation};
}

Term termOfTask(std::string_view name) {
    return {std::string{name}, glossOf(name, taskGlosses, "A step of a cycle, done while the program runs.")};
}

std::string_view causeOfTrigger(std::string_view trigger) {
    const auto* const found = std::ranges::find_if(triggerCauses, [trigger](const Gloss& one) {
        return trigger.find(one.name) != std::string_view::npos;
    });
    return found == triggerCauses.end() ? "Heuristics" : found->explanation;
}

}  // namespace gclab::logs
