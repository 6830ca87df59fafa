#include "core/vm/meter.h"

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
    fuel += executable_.siteOf(at).unspent;
    for (const language::NodeId node : unreachedNodes(at))
        ++abandoned_[static_cast<std::size_t>(node)];
}

std::vector<std::uint64_t> Meter::nodeCounts(const Instruction* at) const {
    std::vector<std::uint64_t> counts(abandoned_.size());
    for (const BasicBlock& block : executable_.blocks)
        for (const language::NodeId node : block.nodes)
            counts[static_cast<std::size_t>(node)] += executable_.code[block.start].wide();
    for (const language::NodeId node : unreachedNodes(at))
        --counts[static_cast<std::size_t>(node)];
    for (std::size_t node = 0; node < counts.size(); ++node)
        counts[node] -= abandoned_[node];
    return counts;
}

std::span<const language::NodeId> Meter::unreachedNodes(const Instruction* at) const {
    const Site& site = executable_.siteOf(at);
    return std::span{executable_.blocks[site.block].nodes}.subspan(site.nodesReached);
}

}  // namespace gclab::vm
