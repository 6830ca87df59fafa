#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/events/snapshot.h"

namespace gclab::profile {

/// Indexes `LiveHeap::objects`.
using ObjectIndex = std::uint32_t;

/// A reachable object, or a root, which has no size.
struct LiveObject {
    static constexpr std::uint32_t none = UINT32_MAX;

    /// Indexes `MemoryProfile::sites`. `none` for a root.
    std::uint32_t site = none;
    /// Indexes `RunDescription::types`. Zero for a root.
    std::uint32_t type = 0;
    /// The one before it on its path from a root.
    ObjectIndex holder = 0;
    /// Indexes `LiveHeap::names`: the holder's field that points at it, or a root's own name.
    std::uint32_t name = 0;
    /// Its place in the holder, if that is an array.
    std::uint32_t element = none;
    /// The nearest one that every path to it goes through.
    ObjectIndex dominator = 0;
    Bytes size;
    /// What would be freed with it: its own size, and that of all that it dominates.
    Bytes retained;
};

/// One reference on a path, or many that repeat.
struct PathStep {
    /// "static Bus.Changed", "delegate", "Listener.buffer", "Node.next ×9,999". The last is the object's
    /// type.
    std::string text;
    /// The root or object that holds the reference. In the last step, the object itself.
    ObjectIndex object = 0;
};

/// A branch of the dominator tree, in which siblings of a kind are taken together. An object that is
/// dominated by another of its own type joins that one, so a list or a tree of any length is one retainer.
struct Retainer {
    /// "static Bus.Changed", "Listener", "buffer: byte[]", "(several roots)".
    std::string name;
    /// Its own objects. A root has none.
    Allocated own;
    /// With all of the retainers below it.
    Allocated retained;
    /// The first of its objects, or its root. Zero, whose path is empty, if it has neither.
    ObjectIndex example = 0;
    /// Both index `LiveHeap::retainers`. The children that retain the most come first.
    std::uint32_t parent = 0;
    std::vector<std::uint32_t> children;
    /// 1 for a root.
    std::uint32_t depth = 0;
};

/// All that is reachable at one moment, by strong or soft references, and what keeps it so.
struct LiveHeap {
    /// The first stands for all of the roots together. A holder or a dominator comes before its objects.
    std::vector<LiveObject> objects;
    /// The first is the whole heap, and its children are the roots.
    std::vector<Retainer> retainers;
    /// Of roots and fields. The first is blank.
    std::vector<std::string> names;

    struct Type {
        /// In the program's words, where the compiler made the type up.
        std::string name;
        /// The fields of a delegate are the runtime's business, so a path leaves them out.
        bool isDelegate = false;
    };
    /// Indexed like `RunDescription::types`.
    std::vector<Type> types;

    const std::string& typeName(std::uint32_t type) const { return types[type].name; }

    /// A shortest path from a static if there is one, else from the outermost call, else from the runtime.
    /// Repeats are folded, and it never has more than about twenty steps.
    std::vector<PathStep> pathTo(ObjectIndex object) const;
    /// "static Bus.Changed → delegate → Listener.buffer → byte[]".
    std::string pathInWords(ObjectIndex object) const;
    /// Indexes of the `count` retainers that retain the most, each followed by those below it.
    std::vector<std::uint32_t> biggestRetainers(std::size_t count) const;
};

}  // namespace gclab::profile
