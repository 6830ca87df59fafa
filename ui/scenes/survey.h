#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/replay/replay.h"

namespace gclab::ui {

/// With more than this in the heap, the graph shows types instead.
inline constexpr std::size_t mostObjectsInGraph = 200;

/// More than this will not fit in memory as words, and the graph needs all the room that it can get.
inline constexpr std::size_t crowdOfObjects = 60;

/// An object, or anything else that needs a place in the graph for a time.
struct Tenant {
    struct Tie {
        /// Indexes the tenants.
        std::size_t to = 0;
        /// Grows with how long the reference lasts.
        int weight = 0;
        /// Of the field that holds it, if that is known. Ties are in this order.
        Bytes offset;
    };

    /// Both are included. The clock ticks when objects arrive, so it is the same under any collector.
    std::size_t first = 0;
    std::size_t last = 0;
    /// What it points at, at any time.
    std::vector<Tie> ties;
    int rootWeight = 0;
};

/// What the drawing of one step must know of the whole replay, so that things stay where they are.
struct Survey {
    explicit Survey(const Replay& replay);

    std::vector<Tenant> tenants;
    std::map<ObjectId, std::size_t> tenantOf;
    std::size_t mostAtOnce = 0;

    std::size_t mostFields = 0;
    /// In characters.
    std::size_t longestName = 0;
    std::size_t longestField = 0;
    std::size_t longestRoot = 0;
    std::size_t mostLists = 0;

    Bytes wordSize = 4_B;
    /// Of the commonest object.
    Bytes usualSize = 24_B;
    /// As they were when there were most.
    std::vector<Moment::Area> mostAreas;
    /// Of an area's name and remark, in characters.
    std::size_t longestArea = 0;
    /// For each address at which an object has ended: the lowest start of any that ended there or later.
    std::map<HeapOffset, HeapOffset> extents;
    /// One card, which gives the size and the alignment of all, and the spaces that have cards.
    std::optional<HeapStretch> card;
    std::set<std::uint8_t> cardedSpaces;
};

/// Gives two runs of one program the same graph, in which an object has its place for as long as either run
/// needs it. False, with nothing changed, if they differ too much or that would crowd them.
bool shareGraph(Survey& left, Survey& right);

bool isField(const ObjectPart& part);

}  // namespace gclab::ui
