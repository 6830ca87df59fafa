#pragma once

#include <cstdint>
#include <vector>

#include "core/events/model_clock.h"
#include "core/vm/executable.h"

namespace gclab::vm {

/// Turns block entries into exact model time and exact node counts.
///
/// Entering a block counts all of its nodes and pays for them at once, from the fuel that is left until a
/// deadline. Whenever somebody looks, the part of the block that is not yet reached is taken off again.
class Meter {
public:
    Meter(const Executable& executable, ModelClock& clock, std::size_t nodeCount);

    /// The interpreter stops at the first block that leaves this negative.
    ModelTime fuel{};

    /// Gives fuel to last until `deadline`. The clock must be exact for `at`.
    void refuel(const Instruction* at, ModelTime deadline);
    /// Makes the clock exact for `at`.
    void settle(const Instruction* at);
    /// The rest of the block will never run.
    void abandonBlock(const Instruction* at);
    /// For work whose amount the compiler could not know.
    void charge(Work work, std::uint64_t amount) { fuel -= costs_[work] * static_cast<std::int64_t>(amount); }

    ModelTime costOf(Work work) const { return costs_[work]; }
    ModelTime now() const { return clock_.now(); }
    /// What `settle` would make the clock say.
    ModelTime timeAt(const Instruction* at) const {
        return deadline_ - fuel - executable_.locationOf(at).unspent;
    }
    /// The time at the end of the block. The clock must be exact for `at`.
    ModelTime paidUntil(const Instruction* at) const { return now() + executable_.locationOf(at).unspent; }
    std::vector<std::uint64_t> nodeCounts(const Instruction* at) const;

private:
    /// Counts each node that the last Enter has counted, and that the program has yet to reach.
    void countUnreached(const Instruction* at, std::vector<std::uint64_t>& counts) const;

    const Executable& executable_;
    ModelClock& clock_;
    CostTable costs_;
    ModelTime deadline_{};
    /// For each node, how often an exception left its block before it.
    std::vector<std::uint64_t> abandoned_;
};

}  // namespace gclab::vm
