#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/events/events.h"
#include "core/events/moment.h"

namespace gclab {

/// Indexes `StepRecord::steps`.
using StepIndex = std::size_t;

/// One value through all the steps of a run. It keeps only the changes.
template <class T>
class History {
public:
    /// Steps must come in order. Says whether this was a change.
    bool set(StepIndex step, T value) {
        if (value == latest())
            return false;
        changes_.emplace_back(step, std::move(value));
        return true;
    }

    const T& latest() const { return changes_.empty() ? blank : changes_.back().second; }

    const T& at(StepIndex step) const {
        const auto later = std::ranges::upper_bound(changes_, step, {}, &std::pair<StepIndex, T>::first);
        return later == changes_.begin() ? blank : std::prev(later)->second;
    }

private:
    static inline const T blank{};

    std::vector<std::pair<StepIndex, T>> changes_;
};

/// An object through all the steps of a run. See ObjectState.
struct ObjectHistory {
    /// All that a collector can change.
    struct Standing {
        HeapOffset address;
        Colour colour = Colour::White;
        std::optional<HeapOffset> original;
        std::optional<HeapOffset> destination;
        /// Without the frames' references.
        std::optional<std::uint32_t> count;
        std::optional<std::uint32_t> age;
        Pinning pinning = Pinning::None;
        bool operator==(const Standing&) const = default;
    };

    struct Part {
        ObjectPart::Role role = ObjectPart::Role::Field;
        std::string name;
        Bytes offset;
        Bytes size;
        /// A later element of a long array.
        bool isHiddenWhileNull = false;
        History<Value> value;
    };

    ObjectId id = ObjectId::None;
    std::string type;
    Bytes size;
    std::uint32_t line = 0;
    /// It is in the heap from the one step up to just before the other.
    StepIndex first = 0;
    StepIndex gone = std::numeric_limits<StepIndex>::max();
    History<Standing> standing;
    std::vector<Part> parts;
};

/// What a simulation writes as it is watched, and a Replay reads. Each part of the state has a history of its
/// own, so a step takes room only for what it changed.
struct StepRecord {
    struct Ending {
        Outcome outcome = Outcome::Finished;
        std::string message;
        /// The record filled up before the run ended, and `message` says how. `Scenario::firstStatement` can
        /// go on from here.
        bool isCutShort = false;
        /// If the heap is corrupt: the store that the barrier missed.
        std::optional<StepIndex> missedStore;
    };

    std::shared_ptr<const RunDescription> description;
    std::vector<Step> steps;
    /// By `Step::pause`.
    std::map<std::uint32_t, Pause> pauses;
    std::string output;
    Ending ending;

    /// By id.
    std::vector<ObjectHistory> objects;
    /// The first `rootGroupCount` of these make up `Moment::roots`.
    std::vector<History<RootGroup>> rootGroups;
    History<std::size_t> rootGroupCount;
    History<bool> tracing;
    History<std::vector<Moment::Area>> areas;
    History<std::vector<Moment::Pointer>> pointers;
    History<std::vector<Moment::Stretches>> stretches;
    History<std::vector<Moment::List>> lists;
    History<std::size_t> outputLength;
};

}  // namespace gclab
