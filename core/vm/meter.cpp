#include "core/vm/meter.h"

#include <span>

namespace gclab::vm {

Meter::Meter(const Executable& executable, ModelClock& clock, std::size_t nodeCount)
    : executable_{executable}, clock_{clock}, costs_{clock.costs()}, abandoned_(nodeCount) {}

void Meter::refuel(const Instruction* at, ModelTime deadline) {
    deadline_ = deadline;
    fuel = deadline - paidUntil(at);
}

void Meter::settle(const Instruction* at) {
    clock_.advance(timeAt(at) - now());
}

void Meter::abandonBlock(const Instruction* at) {
    fuel += executable_.locationOf(at).unspent;
    countUnreached(at, abandoned_);
}

std::vector<std::uint64_t> Meter::nodeCounts(const Instruction* at) const {
    std::vector<std::uint64_t> missed = abandoned_;
    countUnreached(at, missed);
    std::vector<std::uint64_t> counts(abandoned_.size());
    std::uint64_t entered = 0;
    for (const BlockEntry& entry : executable_.entries) {
        if (!entry.isJoined)
            entered = executable_.code[entry.enter].wide();
        if (entered > 0)
            for (const language::NodeId node : executable_.blocks[entry.block].nodes)
                counts[static_cast<std::size_t>(node)] += entered;
    }
    for (std::size_t node = 0; node < counts.size(); ++node)
        counts[node] -= missed[node];
    return counts;
}

void Meter::countUnreached(const Instruction* at, std::vector<std::uint64_t>& counts) const {
    const auto count = [&](std::uint32_t block, std::size_t reached) {
        for (const language::NodeId node : std::span{executable_.blocks[block].nodes}.subspan(reached))
            ++counts[static_cast<std::size_t>(node)];
    };
    const Site& site = executable_.siteOf(at);
    count(site.block, site.nodesReached);
    for (const BlockEntry& later :
         std::span{executable_.entries}.subspan(executable_.locationOf(at).entry + 1)) {
        if (!later.isJoined)
            break;
        count(later.block, 0);
    }
}

}  // namespace gclab::vm
