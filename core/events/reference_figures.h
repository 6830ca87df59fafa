#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/events/enum_array.h"
#include "core/settings/units.h"

namespace gclab {

/// The ways to refer to an object without simply keeping it alive, the strongest first.
enum class Strength : std::uint8_t { Soft, Weak, Final, Phantom, Count };

/// Under either scheme, reference processing is four phases: by what is done, or one for each strength.
inline constexpr std::size_t referencePhaseCount = 4;

struct ReferenceCounts {
    /// Listed by the trace, which did not follow their referents.
    std::uint64_t discovered = 0;
    /// Taken off the list again with nothing done, because the referent is alive or is kept by policy.
    std::uint64_t dropped = 0;

    /// Cleared or, if final, queued for the finalizer.
    std::uint64_t notified() const { return discovered - dropped; }
    bool operator==(const ReferenceCounts&) const = default;
};

/// What one pause did with references.
struct ReferenceFigures {
    /// Indexed like `RunDescription::referencePhases`. They are parts of one of the pause's own phases.
    std::array<ModelTime, referencePhaseCount> phases{};
    EnumArray<Strength, ReferenceCounts> counts;
    bool operator==(const ReferenceFigures&) const = default;
};

/// The same, by phase, strength and worker.
struct ReferenceBreakdown {
    /// What is done to the references of a list, in this order.
    enum class Step : std::uint8_t {
        /// Keeps the soft referents that the policy wants.
        Reconsider,
        /// Drops the references whose referents are alive.
        Drop,
        /// Clears the rest or, if final, keeps their referents alive.
        Notify,
        /// Both of those, in one pass.
        DropOrNotify
    };

    struct Share {
        ModelTime time{};
        std::uint64_t references = 0;
        bool operator==(const Share&) const = default;
    };

    /// One pass over the lists of one strength.
    struct Pass {
        Strength strength{};
        Step step{};
        /// One for each worker.
        std::vector<Share> workers;
        bool operator==(const Pass&) const = default;
    };

    struct Phase {
        /// Evening out the workers' lists.
        ModelTime balancing{};
        /// Every pass of the phase, even over empty lists.
        std::vector<Pass> passes;
        bool operator==(const Phase&) const = default;
    };

    bool parallel = false;
    std::array<Phase, referencePhaseCount> phases;
    bool operator==(const ReferenceBreakdown&) const = default;
};

}  // namespace gclab
