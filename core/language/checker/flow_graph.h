#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/language/checker/declared_symbols.h"
#include "core/language/reporter.h"

namespace gclab::language {

/// The ways in which control can pass through one body, and what each does to the variables that need proof
/// of assignment. "Unassigned" spreads forwards from the entry until an assignment stops it.
class FlowGraph {
public:
    using Point = std::size_t;
    /// A variable, or a field of a struct variable.
    using Place = std::size_t;

    /// What is wrong if control can get to `point`: at all, or else with some of `place` unassigned.
    struct Demand {
        enum class Kind { Use, Exit, MissingReturn, FallThrough };

        Kind kind{};
        Point point = 0;
        std::optional<Place> place;
        Span span;
        /// For Exit and MissingReturn.
        const MethodSymbol* function = nullptr;
    };

    static constexpr Point entry = 0;
    static constexpr Point unreachable = 1;

    Point newPoint();
    void connect(Point from, Point to);
    Point either(Point one, Point other);
    /// Reached only if both are, with what either has assigned: the way on through a finally block.
    Point both(Point one, Point other);
    Point afterAssigning(Point before, Place place);
    /// Of the variables so far, those that this many lambdas and local functions enclose.
    Point afterAssigningAll(Point before, int depth);
    void demand(const Demand& demand) { demands_.push_back(demand); }

    Place placeOf(const Variable* variable);
    Place placeOf(Place whole, const Field* field);
    std::string_view nameOf(Place place) const { return places_[place].name; }

    /// The first demand that is not met for each place, and all those that have no place.
    std::vector<Demand> unmetDemands(Reporter& reporter, Span span);

private:
    using Bits = std::uint64_t;

    struct Junction {
        std::vector<Point> successors;
        std::optional<Place> assigns;
        /// For `both`.
        std::optional<std::pair<Point, Point>> needs;
    };

    /// A struct is split only into the fields that are mentioned, and one slot for all the rest.
    struct PlaceTree {
        std::string_view name;
        const Type* type = nullptr;
        std::vector<Place> fields;
        std::size_t firstSlot = 0;
        std::size_t endSlot = 0;
    };

    Place addPlace(std::string_view name, const Type* type);
    std::size_t numberSlots(Place place, std::size_t first);
    Bits bitsOf(Place place, std::size_t firstSlot) const;
    std::vector<Bits> spread(std::size_t firstSlot) const;

    std::vector<Junction> points_{2};
    std::vector<PlaceTree> places_;
    std::vector<Place> wholeVariables_;
    std::unordered_map<const Variable*, Place> variables_;
    std::map<std::pair<Place, const Field*>, Place> fields_;
    std::vector<Demand> demands_;
};

}  // namespace gclab::language
