#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::sgen {

CollectorTerms terms() {
    return {
        .spaces = {{"nursery", "Where objects are born. Survivors move out at once, unless they are pinned."},
                   {"old", "Survivors, in blocks of one size class each. Only a full collection frees them."},
                   {"large", "Objects too big for any size class. They are old from birth, and never move."}},
        .phases =
            {{"stop",
              "What every pause costs, even with nothing to do: stopping, and the runtime's own roots."},
             {"pin", "Pins what the frames hold and what is cemented."},
             {"cards", "Scans the dirty cards for old slots that point into the nursery."},
             {"roots", "Follows the static fields."},
             {"copy", "Copies the rest of the nursery's survivors to the old space."},
             {"mark", "Marks all that is reachable, and copies the nursery's survivors on the way."},
             {"references",
              "Clears the references to what has died, and revives the objects that have finalizers."},
             {"sweep",
              "Frees the nursery around its pins and, in a full collection, the unmarked old objects."}},
        .causes =
            {{"Nursery full", "the nursery was full"},
             {"Minor allowance",
              "the old generation, counting Mono's own objects, had outgrown its allowance"},
             {"LOS overflow",
              "an object was to be born old, and the old generation had no allowance or room left"},
             {"user request", "the program called GC.Collect"},
             {"Minor overflow", "the young collection before it found no room for a survivor"},
             {"Excessive pinning", "the full collection before it had to leave survivors in the nursery"},
             {"Degraded mode overflow",
              "the nursery had no gap left, and the old generation had no allowance or room left"},
             {"mature allocation failure",
              "an object fitted no gap in the nursery, and the old generation had no allowance or room left"},
             {"last resort", "memory was about to run out, and only soft references held some of it"},
             {"stress", "stress mode collects at every allocation"}},
        .pinCost = {"holes in the nursery",
                    "The pinned objects, and the gaps between them that are too small to use."}};
}

}  // namespace gclab::sgen
