#include "core/analysis/rankings.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace gclab {
namespace {

std::vector<Ranked> rank(const std::vector<std::uint64_t>& amounts) {
    std::vector<Ranked> ranking;
    for (std::size_t index = 0; index < amounts.size(); ++index) {
        if (amounts[index] > 0)
            ranking.push_back({index, amounts[index]});
    }
    std::ranges::stable_sort(ranking, std::greater{}, &Ranked::amount);
    return ranking;
}

}  // namespace

std::vector<Ranked> typesByBytes(const Timeline& timeline) {
    return typesByBytes(timeline.latest().allocatedByType);
}

std::vector<Ranked> typesByBytes(std::span<const Allocated> byType) {
    std::vector<std::uint64_t> bytes;
    for (const Allocated& allocated : byType)
        bytes.push_back(allocated.bytes.count());
    return rank(bytes);
}

std::vector<Ranked> nativeAccessCosts(const RunDescription& run, std::span<const NativeAccesses> cases) {
    std::vector<Ranked> costs;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (const std::uint64_t accesses = cases[index].copies + cases[index].pins; accesses > 0)
            costs.push_back({index, static_cast<std::uint64_t>(cases[index].time.count()) / accesses});
    }
    std::ranges::sort(costs, {}, [&](const Ranked& cost) {
        const NativeAccesses& accesses = cases[cost.index];
        return std::tuple{cost.index >= NativeAccesses::maxCases, run.types[accesses.type].elementSize,
                          accesses.type, accesses.length};
    });
    return costs;
}

std::vector<Ranked> nodeKindsByCount(const Timeline& timeline) {
    return nodeKindsByCount(timeline.description(), timeline.latest().nodeCounts);
}

std::vector<Ranked> nodeKindsByCount(const RunDescription& run, std::span<const std::uint64_t> counts) {
    std::vector<std::uint64_t> byKind(run.nodeKinds.size());
    for (std::size_t node = 0; node < counts.size(); ++node)
        byKind[run.nodes[node].kind] += counts[node];
    return rank(byKind);
}

std::vector<Ranked> hottestNodes(const RunDescription& run, std::span<const std::uint64_t> counts) {
    const std::vector<NodeDescription>& nodes = run.nodes;
    const auto claim = [&](std::size_t node) {
        return std::pair{counts[node], nodes[node].end - nodes[node].begin};
    };

    std::unordered_map<std::uint64_t, std::size_t> bestOnLine;
    for (std::size_t node = 0; node < counts.size(); ++node) {
        if (counts[node] == 0)
            continue;
        const std::uint64_t line = std::uint64_t{nodes[node].file} << 32 | nodes[node].line;
        std::size_t& best = bestOnLine.try_emplace(line, node).first->second;
        if (claim(node) > claim(best))
            best = node;
    }
    std::vector<std::uint64_t> chosen(counts.size());
    for (const auto& [line, node] : bestOnLine)
        chosen[node] = counts[node];
    return rank(chosen);
}

std::uint64_t totalOf(const std::vector<Ranked>& ranking) {
    std::uint64_t total = 0;
    for (const Ranked& entry : ranking)
        total += entry.amount;
    return total;
}

std::string_view sourceOf(const RunDescription& run, const NodeDescription& node) {
    const auto source = std::string_view{run.files[node.file].text}.substr(node.begin, node.end - node.begin);
    return source.substr(0, source.find('\n'));
}

}  // namespace gclab
