#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/events/step.h"

namespace gclab {

enum class Colour : std::uint8_t { White, Grey, Black };

/// What a variable, a field or an element holds.
struct Value {
    /// As C# would print it: "42", "null", "\"text\"". Empty if `target` says it.
    std::string text;
    bool isReference = false;
    /// None for null, and for what lives outside the heap, as literals do.
    ObjectId target = ObjectId::None;
    /// The address that is really stored. During a pause it may be the target's old place, or its future one.
    std::optional<HeapOffset> address;
    bool operator==(const Value&) const = default;
};

/// A part of an object. A struct is spread out into its own: "corner.x", "[2].next".
struct ObjectPart {
    enum class Role : std::uint8_t { Header, Length, Field, Referent };

    Role role = Role::Field;
    std::string name;
    /// From the start of the object.
    Bytes offset;
    Bytes size;
    Value value;
    bool operator==(const ObjectPart&) const = default;
};

struct ObjectState {
    ObjectId id = ObjectId::None;
    /// Without its namespace.
    std::string type;
    HeapOffset address;
    Bytes size;
    /// In address order. Of a long array, only the first elements and those that hold references.
    std::vector<ObjectPart> parts;
    /// Where it was allocated.
    std::uint32_t line = 0;

    Colour colour = Colour::White;
    /// It has been copied, and its original, which forwards to it, is still here.
    std::optional<HeapOffset> original;
    /// A sliding collection is going to move it here.
    std::optional<HeapOffset> destination;
    /// With the frames' references.
    std::optional<std::uint32_t> count;
    std::optional<std::uint32_t> age;
    Pinning pinning = Pinning::None;
    bool operator==(const ObjectState&) const = default;
};

struct Variable {
    std::string name;
    Value value;
    /// In scope, but never read again, and so no root: see `roots=last-use`.
    bool dead = false;
    /// Its name in the source. The line is zero for `this`, a temporary, or a root of the runtime's own.
    SourcePlace declared;
    bool operator==(const Variable&) const = default;
};

/// The variables of one call, or the statics, or the runtime's own roots.
struct RootGroup {
    enum class Kind : std::uint8_t { Frame, Statics, Runtime };

    Kind kind = Kind::Frame;
    /// "Main", "Tree.Insert", "statics".
    std::string name;
    /// In the order of declaration. A reference that only an unfinished expression holds is "(temporary)".
    std::vector<Variable> variables;
    bool operator==(const RootGroup&) const = default;
};

struct HeapStretch {
    HeapOffset start;
    Bytes size;
    bool operator==(const HeapStretch&) const = default;
};

/// The whole state after one step.
struct Moment {
    struct Area {
        std::string name;
        /// Indexes `CollectorTerms::spaces`.
        std::uint8_t space = 0;
        HeapStretch stretch;
        std::string remark;
        bool operator==(const Area&) const = default;
    };

    struct Pointer {
        std::string name;
        HeapOffset address;
        bool operator==(const Pointer&) const = default;
    };

    struct Stretches {
        std::string name;
        RangeKind kind = RangeKind::Free;
        std::vector<HeapStretch> stretches;
        bool operator==(const Stretches&) const = default;
    };

    /// The mark stack, bottom first, or any other list of objects that the algorithm keeps.
    struct List {
        std::string name;
        std::vector<ObjectId> objects;
        bool operator==(const List&) const = default;
    };

    /// The outermost frame first, then statics, then the runtime's. None is empty, but for frames.
    std::vector<RootGroup> roots;
    /// All that is in the heap, dead or alive, by id.
    std::vector<ObjectState> objects;
    /// Whether a trace is under way, so that colours mean something.
    bool tracing = false;

    std::vector<Area> areas;
    std::vector<Pointer> pointers;
    std::vector<Stretches> stretches;
    std::vector<List> lists;

    /// How many bytes of the run's output have been written.
    std::size_t outputLength = 0;

    /// Null if it is not in the heap.
    const ObjectState* find(ObjectId id) const;
    bool operator==(const Moment&) const = default;
};

}  // namespace gclab
