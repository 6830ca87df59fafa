#include "core/language/checker/flow_graph.h"

#include <algorithm>
#include <functional>
#include <queue>

#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

/// Slots are followed this many at a time. The word's last bit, which nothing assigns, means "reachable".
constexpr std::size_t slotsAtOnce = 63;

}  // namespace

FlowGraph::Point FlowGraph::newPoint() {
    points_.emplace_back();
    return points_.size() - 1;
}

void FlowGraph::connect(Point from, Point to) {
    points_[from].successors.push_back(to);
}

FlowGraph::Point FlowGraph::either(Point one, Point other) {
    if (one == other)
        return one;
    const Point joined = newPoint();
    connect(one, joined);
    connect(other, joined);
    return joined;
}

FlowGraph::Point FlowGraph::both(Point one, Point other) {
    const Point joined = either(one, other);
    if (one != other)
        points_[joined].needs = {one, other};
    return joined;
}

FlowGraph::Point FlowGraph::afterAssigning(Point before, Place place) {
    const Point after = newPoint();
    points_[after].assigns = place;
    connect(before, after);
    return after;
}

FlowGraph::Point FlowGraph::afterAssigningAll(Point before, int depth) {
    for (const auto& [variable, place] : variables_) {
        if (symbolOf(variable).depth == depth)
            before = afterAssigning(before, place);
    }
    return before;
}

FlowGraph::Place FlowGraph::addPlace(std::string_view name, const Type* type) {
    places_.push_back({name, type});
    return places_.size() - 1;
}

FlowGraph::Place FlowGraph::placeOf(const Variable* variable) {
    const auto [known, isNew] = variables_.try_emplace(variable, places_.size());
    if (isNew)
        wholeVariables_.push_back(addPlace(variable->name, variable->type));
    return known->second;
}

FlowGraph::Place FlowGraph::placeOf(Place whole, const Field* field) {
    const auto [known, isNew] = fields_.try_emplace({whole, field}, places_.size());
    if (isNew) {
        addPlace(field->name, field->type);
        places_[whole].fields.push_back(known->second);
    }
    return known->second;
}

/// Gives the next free slot.
std::size_t FlowGraph::numberSlots(Place place, std::size_t first) {
    PlaceTree& tree = places_[place];
    std::size_t next = first;
    std::ptrdiff_t mentioned = 0;
    for (const Place field : tree.fields) {
        next = numberSlots(field, next);
        mentioned += symbolOf(places_[field].type).isEmptyStruct ? 0 : 1;
    }
    const auto holdsData = [](const Field* field) { return !symbolOf(field->type).isEmptyStruct; };
    const bool hasRest = tree.fields.empty()
                             ? !symbolOf(tree.type).isEmptyStruct
                             : mentioned < std::ranges::count_if(tree.type->fields, holdsData);
    tree.firstSlot = first;
    tree.endSlot = next + (hasRest ? 1 : 0);
    return tree.endSlot;
}

FlowGraph::Bits FlowGraph::bitsOf(Place place, std::size_t firstSlot) const {
    const auto below = [&](std::size_t slot) {
        return (Bits{1} << (std::clamp(slot, firstSlot, firstSlot + slotsAtOnce) - firstSlot)) - 1;
    };
    return below(places_[place].endSlot) & ~below(places_[place].firstSlot);
}

/// For each point, the slots that may be unassigned there.
std::vector<FlowGraph::Bits> FlowGraph::spread(std::size_t firstSlot) const {
    std::vector<Bits> unassigned(points_.size());
    unassigned[entry] = ~Bits{0};
    // Points are numbered roughly in the order of the source, so the lowest first saves visits.
    std::priority_queue<Point, std::vector<Point>, std::greater<>> changed;
    changed.push(entry);
    while (!changed.empty()) {
        const Point from = changed.top();
        changed.pop();
        for (const Point to : points_[from].successors) {
            const Junction& junction = points_[to];
            Bits arriving = junction.needs
                                ? unassigned[junction.needs->first] & unassigned[junction.needs->second]
                                : unassigned[from];
            if (junction.assigns)
                arriving &= ~bitsOf(*junction.assigns, firstSlot);
            if ((arriving & ~unassigned[to]) != 0) {
                unassigned[to] |= arriving;
                changed.push(to);
            }
        }
    }
    return unassigned;
}

std::vector<FlowGraph::Demand> FlowGraph::unmetDemands(Reporter& reporter, Span span) {
    std::size_t slots = 0;
    for (const Place variable : wholeVariables_)
        slots = numberSlots(variable, slots);
    if (slots > limits::unassignedVariables)
        reporter.exceed(span, "variables without an initial value in one method",
                        limits::unassignedVariables);

    std::vector<Demand> unmet;
    std::vector<bool> isReported(places_.size());
    for (std::size_t first = 0; first == 0 || first < slots; first += slotsAtOnce) {
        const std::vector<Bits> unassigned = spread(first);
        const Bits reachable = first == 0 ? Bits{1} << slotsAtOnce : 0;
        for (const Demand& demand : demands_) {
            const Bits forbidden = demand.place ? bitsOf(*demand.place, first) : reachable;
            if ((unassigned[demand.point] & forbidden) == 0 || (demand.place && isReported[*demand.place]))
                continue;
            unmet.push_back(demand);
            if (demand.place)
                isReported[*demand.place] = true;
        }
    }
    return unmet;
}

}  // namespace gclab::language
