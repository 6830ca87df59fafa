#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/events/moment.h"

// What the roots of a Moment reach, and by which references.

namespace gclab {

/// Whether it is a root that the source has no name for: "(temporary)", "(handle)".
inline bool isUnnamedRoot(std::string_view name) {
    return name.starts_with('(');
}

/// One reference on the way from a root to an object.
struct Link {
    Holder holder;
    ObjectId target = ObjectId::None;
    bool operator==(const Link&) const = default;
};

/// A shortest chain of strong references from a root, and from one with a name if there is any. It is empty
/// if the object is garbage.
std::vector<Link> pathTo(const Moment& moment, ObjectId object);
/// As the program could write it: "list.next.next".
std::string expressionFor(const std::vector<Link>& path);
/// By id.
std::vector<ObjectId> reachableIn(const Moment& moment);
/// The references that the program can still follow, but whose objects are gone. A sound heap has none.
std::vector<Link> brokenLinksIn(const Moment& moment);

}  // namespace gclab
