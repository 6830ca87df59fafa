#include "core/collectors/serial/serial_terms.h"

namespace gclab::serial {

// HotSpot logs the first five causes alike.
CollectorTerms terms() {
    return {
        .spaces = {{"eden", "Where objects are born. Every young collection empties it."},
                   {"survivor",
                    "Two spaces, one of them empty. Survivors go to and fro until they are old enough."},
                   {"old",
                    "Promoted objects, and those too large for eden. Only a full collection frees them."}},
        .phases =
            {{"stop",
              "What every pause costs, even with nothing to do: stopping, and the runtime's own roots."},
             {"roots", "Follows the frames and the static fields."},
             {"cards", "Scans the dirty cards for old slots that point at young objects."},
             {"copy", "Copies the rest of the young survivors, to the empty survivor space or the old one."},
             {"mark", "Marks all that is reachable."},
             {"references", "Decides what becomes of the soft, weak, final and phantom references."},
             {"plan", "Works out where each marked object will go."},
             {"adjust", "Points every reference at its object's new address."},
             {"slide", "Moves the objects together, the young ones into the old space while they fit."}},
        .causes = {{"Allocation Failure", "eden was full"},
                   {"Allocation Failure",
                    "eden was full, and the old space had less room than a young collection might need"},
                   {"Allocation Failure",
                    "the young collection before it found no room to promote a survivor"},
                   {"Allocation Failure", "the old space was full, or had no room for a large object"},
                   {"Allocation Failure",
                    "even a full collection had left no room, so soft references and dead gaps had to go"},
                   {"System.gc()", "the program called GC.Collect"},
                   {"GCLocker Initiated GC",
                    "pins had held a collection off, and the last of them was released"},
                   {"Stress", "stress mode collects at every allocation"}},
        .pinCost = {"spilled", "What had to be born outside eden while pins held the collection off."},
        .logFormat = LogFormat::HotSpot,
        .logName = "Serial"};
}

}  // namespace gclab::serial
