#include "core/collectors/g1/g1.h"
#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/g1_terms.h"

namespace gclab::g1 {

CollectorInfo info() {
    return {
        .name = "g1",
        .title = "G1, after HotSpot 17, with Java's object sizes",
        .summary =
            "Regions, copied within a pause target; marking beside the program finds the emptiest old ones.",
        .flag = "-XX:+UseG1GC",
        .traits = {.movesObjects = true, .generational = true},
        .layout = hotSpotLayout,
        .costTable = CostTableId::G1,
        .terms = terms(),
        .parameters = parameters(),
        .classroom = {{"heap", "1280"},
                      {"young", "128"},
                      {"max-tenuring", "1"},
                      {"target-survivor", "100"},
                      {"ihop", "15"},
                      {"adaptive-ihop", "off"},
                      {"heap-waste", "0"},
                      {"dead-ratio", "0"},
                      {"workers", "1"}},
        .rulesOfOrder =
            "Take the old objects on dirty cards, then the roots from top to bottom. An object in a chosen "
            "region is copied, and pushed, when first reached: to a survivor region, or to an old one if it "
            "is old, is of age `max-tenuring` or does not fit. Then pop the top copy and follow its fields "
            "in order, until the stack is empty. A full collection ignores cards and marks in that order; "
            "then all slide to the lowest regions, in address order.",
        .check = checkSettings,
        // The regions start on a multiple of their size.
        .addressSpace =
            [](const Settings& settings) {
                const Geometry geometry = geometryFor(settings);
                return geometry.regionSize * (geometry.regionCount - geometry.archiveRegions + 1);
            },
        .create = create};
}

}  // namespace gclab::g1
