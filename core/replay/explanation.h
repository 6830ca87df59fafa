#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/replay/replay.h"

namespace gclab {

/// Whether a sentence may say what is garbage, dead or counted, before the collector has shown it.
enum class Answers : std::uint8_t { Given, Withheld };

/// What happened at a step and why, in one plain sentence. Code stands between backticks.
std::string sentenceFor(const Replay& replay, StepIndex step, Answers answers = Answers::Given);

/// "0x120".
std::string formatOffset(HeapOffset offset);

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
